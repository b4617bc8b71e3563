class Solution {
public:
    bool isValid(int x, int y, int m, int n) {
        if (x < 0 || x > m) return false;
        if (y < 0 || y >= n) return false;
        return true;
    }

    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        int dir[9] = {-1, -1, 0, -1, 1, 0, 1, 1, -1};
        queue<pair<int, int>> q;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int t = 0;
                for (int k = 0; k < 8; k++) {
                    int x = i + dir[k], y = j + dir[k + 1];
                    if (isValid(x, y, m, n)) t += board[x][y];
                }
                if (board[i][j] ? (t < 2 || t > 3) : t == 3) q.push({i, j});
            }
        }
        while (!q.empty()) {
            auto p = q.front();
            q.pop();
            board[p.first][p.second] = !board[p.first][p.second];
        }
    }
};
