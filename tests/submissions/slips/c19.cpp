class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int n = board.size(), m = board[0].size();
        // surround with a border of dead cells
        int pad[27][27] = {};
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                pad[i + 1][j + 1] = board[i][j];

        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                int s = pad[i][j] + pad[i][j + 1] + pad[i][j + 2];
                s += pad[i + 1][j] + pad[i + 1][j + 2];
                s += pad[i + 2][j] + pad[i + 2][j + 1] + pad[i + 2][j + 2];
                if (pad[i][j] == 1)
                    board[i][j] = (s == 2 || s == 3);
                else
                    board[i][j] = (s == 3);
            }
        }
    }
};
