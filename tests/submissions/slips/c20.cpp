class Solution {
    int delRow[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
    int delCol[8] = {0, 1, 1, 1, 0, -1, -1, -1};

public:
    void gameOfLife(vector<vector<int>>& board)
    {
        int n = board.size();
        int m = board[0].size();
        vector<vector<int>> mat = board;
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < m; j++)
            {
                int live = 0;
                for (int k = 0; k < 8; k++)
                {
                    int nrow = i + delRow[k];
                    int ncol = j + delCol[k];
                    if (nrow >= 0 && nrow < n && ncol >= 0 && ncol < n && mat[nrow][ncol] == 1)
                        live++;
                }
                if (live < 2 || live > 3) board[i][j] = 0;
                if (live == 3) board[i][j] = 1;
            }
        }
    }
};
