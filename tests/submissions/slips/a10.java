class Solution {
    private static final int[][] DIRS = {
        {0, 1}, {0, -1}, {1, 0}, {-1, 0},
        {1, 1}, {-1, -1}, {-1, 1}, {1, 1}
    };

    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                int live = 0;
                for (int[] d : DIRS) {
                    int x = r + d[0], y = c + d[1];
                    if (x >= 0 && x < m && y >= 0 && y < n && Math.abs(board[x][y]) == 1) {
                        live++;
                    }
                }
                if (board[r][c] == 1 && (live < 2 || live > 3)) board[r][c] = -1;
                if (board[r][c] == 0 && live == 3) board[r][c] = 2;
            }
        }
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = board[r][c] > 0 ? 1 : 0;
            }
        }
    }
}
