class Solution {
    private static final int[][] DIRS = {
        {0, 1}, {0, -1}, {1, 0}, {-1, 0},
        {1, 1}, {1, -1}, {-1, -1}, {1, -1}
    };

    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        int[][] next = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int live = 0;
                for (int[] d : DIRS) {
                    int x = i + d[0], y = j + d[1];
                    if (x < 0 || y < 0 || x >= m || y >= n) continue;
                    live += board[x][y];
                }
                next[i][j] = (live == 3 || (live == 2 && board[i][j] == 1)) ? 1 : 0;
            }
        }
        for (int i = 0; i < m; i++) {
            System.arraycopy(next[i], 0, board[i], 0, n);
        }
    }
}
