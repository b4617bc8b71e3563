class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int DYING = 5, BORN = -5;
        vector<pair<int, int>> moves = {{1, 0}, {-1, 0}, {0, 1}, {0, -1},
                                        {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
        int h = board.size(), w = board[0].size();
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                int around = 0;
                for (auto [a, b] : moves) {
                    int p = i + a, q = j + b;
                    if (p > 0 && q > 0 && p < h && q < w)
                        around += board[p][q] > 0;
                }
                if (board[i][j] == 1 && (around < 2 || around > 3))
                    board[i][j] = DYING;
                else if (board[i][j] == 0 && around >= 3)
                    board[i][j] = BORN;
            }
        }
        for (auto& line : board) {
            replace(line.begin(), line.end(), DYING, 0);
            replace(line.begin(), line.end(), BORN, 1);
        }
    }
};
