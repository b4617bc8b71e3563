class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int H = board.size(), W = board[0].size();
        int cnt[25][25] = {};
        for (int y = 0; y < H; y++)
            for (int x = 0; x < W; x++)
                for (int dy = -1; dy <= 1; dy++)
                    for (int dx = -1; dx <= 1; dx++) {
                        if (dy == 0 && dx == 0) continue;
                        int ny = (y + dy + H) % H, nx = (x + dx + W) % W;
                        if (ny >= 0 && ny < H && nx >= 0 && nx < W)
                            cnt[y][x] += board[ny][nx];
                    }

        for (int y = 0; y < H; y++)
            for (int x = 0; x < W; x++)
                board[y][x] = (cnt[y][x] == 3) || (cnt[y][x] == 2 && board[y][x]);
    }
};
