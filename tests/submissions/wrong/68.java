class Solution {
    public void gameOfLife(int[][] board) {
        int n = board.length;
        boolean[][] was = new boolean[n + 2][n + 2];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) was[i + 1][j + 1] = board[i][j] == 1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int live = 0;
                for (int k = 0; k < 9; k++)
                    if (k != 4 && was[i + k / 3][j + k % 3]) live++;
                board[i][j] = live == 3 || live == 2 && was[i + 1][j + 1] ? 1 : 0;
            }
        }
    }
}
