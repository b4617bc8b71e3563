class Solution {
    public void gameOfLife(int[][] board) {
        int h = board.length, w = board[0].length;
        int[][] next = new int[h][w];
        for (int y = 0; y < h; y++) {
            int up = Math.floorMod(y - 1, h), down = (y + 1) % h;
            for (int x = 0; x < w; x++) {
                int left = Math.floorMod(x - 1, w), right = (x + 1) % w;
                int s = board[up][left] + board[up][x] + board[up][right] + board[y][left]
                      + board[y][right] + board[down][left] + board[down][x] + board[down][right];
                next[y][x] = s == 2 ? board[y][x] : s == 3 ? 1 : 0;
            }
        }
        System.arraycopy(next, 0, board, 0, h);
    }
}
