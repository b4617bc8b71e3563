class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        int[][] result = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                result[i][j] = willLive(board, i, j) ? 1 : 0;
            }
        }
        board = result;
    }

    private boolean willLive(int[][] b, int i, int j) {
        int count = 0;
        for (int r = i - 1; r <= i + 1; r++) {
            if (r < 0 || r == b.length) continue;
            for (int c = j - 1; c <= j + 1; c++) {
                if (c < 0 || c == b[0].length || (r == i && c == j)) continue;
                count += b[r][c];
            }
        }
        return count == 3 || (count == 2 && b[i][j] == 1);
    }
}
