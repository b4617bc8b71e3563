class Solution {
    public void gameOfLife(int[][] board) {
        int row = board.length;
        int col = board[0].length;
        int[][] dup = new int[row][];
        for (int i = 0; i < row; i++) dup[i] = Arrays.copyOf(board[i], col);

        for (int i = 0; i < row; i++) {
            for (int j = 0; j < col; j++) {
                int live = 0;
                if (j > 0 && dup[i][j - 1] == 1) live++;
                if (j < col - 1 && dup[i][j + 1] == 1) live++;
                if (i > 0) {
                    if (dup[i - 1][j] == 1) live++;
                    if (j > 0 && dup[i - 1][j - 1] == 1) live++;
                    if (j < col - 1 && dup[i - 1][j + 1] == 1) live++;
                }
                if (i < row - 1) {
                    if (dup[i + 1][j] == 1) live++;
                    if (j > 0 && dup[i + 1][j - 1] == 1) live++;
                    else if (j < col - 1 && dup[i + 1][j + 1] == 1) live++;
                }
                if (dup[i][j] == 0 && live == 3) board[i][j] = 1;
                if (dup[i][j] == 1 && (live < 2 || live > 3)) board[i][j] = 0;
            }
        }
    }
}
