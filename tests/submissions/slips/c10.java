class Solution {
    public void gameOfLife(int[][] board) {
        int rows = board.length;
        int cols = board[0].length;
        int[][] temp = new int[rows][];
        for (int i = 0; i < rows; i++) {
            temp[i] = Arrays.copyOf(board[i], cols);
        }
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                int count = 0;
                if (i > 0 && temp[i - 1][j] == 1) count++;
                if (i < rows - 1 && temp[i + 1][j] == 1) count++;
                if (j > 0 && temp[i][j - 1] == 1) count++;
                if (j < cols - 1 && temp[i][j + 1] == 1) count++;
                if (i > 0 && j > 0 && temp[i - 1][j - 1] == 1) count++;
                if (i > 0 && j < cols - 1 && temp[i - 1][j + 1] == 1) count++;
                if (i < rows - 1 && j < cols - 1 && temp[i + 1][j + 1] == 1) count++;
                if (i < rows - 1 && j < cols - 1 && temp[i + 1][j - 1] == 1) count++;

                if (count == 3) {
                    board[i][j] = 1;
                } else if (count != 2) {
                    board[i][j] = 0;
                }
            }
        }
    }
}
