class Solution {
    int dx[8] = {-1, -1, -1, 0, 1, 1, 1, 0};
    int dy[8] = {-1, 0, 1, 1, 1, 0, -1, -1};

public:
    void gameOfLife(vector<vector<int>>& board) {
        int rows = board.size();
        int cols = board[0].size();
        vector<vector<int>> ans(rows, vector<int>(cols));

        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                int alive = 0;
                for (int t = 0; t < 8; t++) {
                    int ni = i + dx[t];
                    int nj = j + dx[t];
                    if (ni < 0 || nj < 0 || ni >= rows || nj >= cols) continue;
                    if (board[ni][nj]) alive++;
                }
                if (alive < 2 || alive > 3) ans[i][j] = 0;
                if (alive == 3) ans[i][j] = 1;
            }
        }
        board = move(ans);
    }
};
