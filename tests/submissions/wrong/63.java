class Solution {
    public void gameOfLife(int[][] board) {
        int rows = board.length, cols = board[0].length;
        int[][] cnt = new int[rows][cols];
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (board[r][c] == 1) spread(cnt, r, c);
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (cnt[r][c] != 2) board[r][c] = cnt[r][c] == 3 ? 1 : 0;
    }

    private void spread(int[][] cnt, int r, int c) {
        for (int i = r - 1; i <= r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) {
                if (i < 0 || j < 0 || i >= cnt.length || j > cnt[0].length) continue;
                if (i != r || j != c) cnt[i][j]++;
            }
        }
    }
}
