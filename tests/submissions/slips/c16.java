class Solution {
    public void gameOfLife(int[][] board) {
        int n = board.length;
        int m = board[0].length;
        boolean[][] alive = new boolean[n][m];
        int i = 0, j = 0;
        while (i < n) {
            while (j < m) {
                int c = -board[i][j];
                for (int k = 0; k < 9; k++) {
                    int p = i + k / 3 - 1, q = j + k % 3 - 1;
                    if (p >= 0 && p < n && q >= 0 && q < m) c += board[p][q];
                }
                alive[i][j] = c == 3 || (c == 2 && board[i][j] == 1);
                j++;
            }
            i++;
        }
        for (i = 0; i < n; i++) {
            for (j = 0; j < m; j++) {
                board[i][j] = alive[i][j] ? 1 : 0;
            }
        }
    }
}
