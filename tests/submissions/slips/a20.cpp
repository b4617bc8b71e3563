class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int rows = board.size(), cols = board[0].size();
        vector<vector<int>> res(rows, vector<int>(cols, 0));
        auto val = [&](int x, int y) {
            return (x < 0 || y < 0 || x >= rows || y >= cols) ? 0 : board[x][y];
        };
        for (int x = 0; x < rows; x++) {
            for (int y = 0; y < cols; y++) {
                int c = val(x - 1, y - 1) + val(x - 1, y) + val(x - 1, y + 1);
                c += val(x, y - 1) + val(x, y + 1);
                c += val(x + 1, y - 1) + val(x + 1, y) + val(x + 1, y + 1);
                if (board[x][y] == 1) {
                    if (2 <= c <= 3) res[x][y] = 1;
                } else {
                    if (c == 3) res[x][y] = 1;
                }
            }
        }
        board = res;
    }
};
