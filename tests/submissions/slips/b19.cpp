class Solution {
public:
    void mark(vector<vector<int>> board, int i, int j) {
        int m = board.size(), n = board[0].size(), live = 0;
        for (int p = max(0, i - 1); p <= min(m - 1, i + 1); p++)
            for (int q = max(0, j - 1); q <= min(n - 1, j + 1); q++)
                if ((p != i || q != j) && (board[p][q] == 1 || board[p][q] == 3))
                    live++;
        if (board[i][j] == 0 && live == 3) board[i][j] = 2;
        if (board[i][j] == 1 && (live < 2 || live > 3)) board[i][j] = 3;
    }

    void gameOfLife(vector<vector<int>>& board) {
        for (int i = 0; i < board.size(); i++)
            for (int j = 0; j < board[0].size(); j++)
                mark(board, i, j);

        for (auto& row : board) {
            for (int& x : row) {
                if (x == 2) x = 1;
                else if (x == 3) x = 0;
            }
        }
    }
};
