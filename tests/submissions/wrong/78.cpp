class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int H = board.size(), W = board[0].size();
        auto next = board;
        for (int y = 0; y < H; y++)
            for (int x = 0; x < W; x++) {
                int n = 0;
                for (int dy = -1; dy < 2; dy++)
                    for (int dx = -1; dx < 2; dx++)
                        if (dx || dy) n += board[(y + dy + H) % H][(x + dx + W) % W];
                if (board[y][x] && (n < 2 || n > 3)) next[y][x] = 0;
                if (!board[y][x] && n >= 3) next[y][x] = 1;
            }
        board.swap(next);
    }
};
