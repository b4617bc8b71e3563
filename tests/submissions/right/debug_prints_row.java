class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        int[] above = new int[n], col = new int[n + 2];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                col[j + 1] = above[j] + board[i][j] + (i + 1 < m ? board[i + 1][j] : 0);
                above[j] = board[i][j];
            }
            for (int j = 0; j < n; j++) {
                int s = col[j] + col[j + 1] + col[j + 2];
                board[i][j] = s == 3 || s - above[j] == 3 ? 1 : 0;
            }
        }
        System.out.print("done");
    }
}
