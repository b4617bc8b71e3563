class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int R = board.size(), C = board[0].size();
        int g[27][27] = {};
        for (int i = 0; i < R; i++) copy(board[i].begin(), board[i].end(), g[i + 1] + 1);
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                int live = g[i][j - 1] + g[i][j + 1];
                for (int d = -1; d <= 1; d++) live += g[i - 1][j + d] + g[i + 1][j + d];
                if (g[i][j]) board[i - 1][j - 1] = (2 <= live <= 3) ? 1 : 0;
                else board[i - 1][j - 1] = live == 3;
            }
        }
    }
};
