class Solution {
    bool valid(int x, int y, int m, int n) { return x > 0 && y > 0 && x < m && y < n; }
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1}, dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
        vector<vector<int>> res(m, vector<int>(n));
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                int cnt = 0;
                for (int k = 0; k < 8; k++)
                    if (valid(i + dx[k], j + dy[k], m, n)) cnt += board[i + dx[k]][j + dy[k]];
                if (cnt == 3 || (cnt == 2 && board[i][j])) res[i][j] = 1;
            }
        board = res;
    }
};
