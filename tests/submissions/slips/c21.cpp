class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int R = board.size(), C = board[0].size();
        auto at = [&](int r, int c) {
            return (r < 0 || r >= R || c < 0 || c >= C) ? 0 : board[r][c];
        };
        vector<vector<int>> res(R, vector<int>(C, 0));
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) {
                int nb = 0;
                for (int d : {-1, 0, 1}) nb += at(r - 1, c + d) + at(r + 1, c + d);
                nb += at(r, c - 1) + at(r, c + 1);
                if (board[r][c]) {
                    if (nb == 2 || nb == 3) res[r][c] = 1;
                } else {
                    if (nb = 3) res[r][c] = 1;
                }
            }
        }
        board.swap(res);
    }
};
