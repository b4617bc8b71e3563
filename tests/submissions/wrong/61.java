class Solution {
    public void gameOfLife(int[][] board) {
        int[][] snapshot = Arrays.copyOf(board, board.length);
        for (int c = 0; c < board[0].length; c++) {
            for (int r = 0; r < board.length; r++) {
                int n = -snapshot[r][c];
                for (int i = Math.max(0, r - 1); i <= Math.min(board.length - 1, r + 1); i++)
                    for (int j = Math.max(0, c - 1); j <= Math.min(board[0].length - 1, c + 1); j++)
                        n += snapshot[i][j];
                board[r][c] = (n == 3 || (n == 2 && snapshot[r][c] == 1)) ? 1 : 0;
            }
        }
    }
}
