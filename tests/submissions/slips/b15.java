class Solution {
    public void gameOfLife(int[][] board) {
        int h = board.length, w = board[0].length;
        boolean[][] flip = new boolean[h][w];

        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                int friends = -board[y][x];
                for (int v = Math.max(0, y - 1); v < Math.min(h, y + 2); v++)
                    for (int u = Math.max(0, x - 1); u < Math.min(w, x + 2); u++)
                        friends += board[v][u];
                flip[y][x] = board[y][x] == 1 ? (friends < 2 || friends > 3) : friends == 3;
            }
        }

        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                if (!flip[y][x]) continue;
                if (board[y][x] == 1) board[y][x] = 0;
                if (board[y][x] == 0) board[y][x] = 1;
            }
        }
    }
}
