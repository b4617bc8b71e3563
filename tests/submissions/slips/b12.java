class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        int[][] big = new int[m + 2][n + 2];
        for (int i = 0; i < m; i++) {
            System.arraycopy(board[i], 0, big[i + 1], 0, n);
        }

        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                int s = big[i - 1][j - 1] + big[i - 1][j] + big[i - 1][j + 1]
                      + big[i][j - 1] + big[i][j + 1]
                      + big[i + 1][j - 1] + big[i + 1][j] + big[i + 1][j + 1];
                if (s == 3) board[i - 1][j - 1] = 1;
                else if (s != 2) board[i - 1][j - 1] = 0;
            }
        }
    }
}
