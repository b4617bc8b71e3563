class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        vector<vector<int>> temp = board;
        int n = board.size();
        int m = board[0].size();
        int delRow[] = {-1, -1, 0, 1, 1, 1, 0, -1};
        int delCol[] = {0, 1, 1, 1, 0, -1, -1, -1};

        for (int i = 0; i < n; i++) {
            int live = 0;
            for (int j = 0; j < m; j++) {
                for (int k = 0; k < 8; k++) {
                    int nrow = i + delRow[k];
                    int ncol = j + delCol[k];
                    if (nrow >= 0 && nrow < n && ncol >= 0 && ncol < m && temp[nrow][ncol] == 1)
                        live++;
                }
                if (live < 2 || live > 3) board[i][j] = 0;
                else if (live == 3) board[i][j] = 1;
            }
        }
    }
};
