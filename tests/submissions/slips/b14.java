class Solution {
    static final int[] X = {-1, 1, 0, 0, -1, -1, 1, 1};
    static final int[] Y = {0, 0, -1, 1, -1, 1, -1, 1};

    public void gameOfLife(int[][] board) {
        int m = board.length;
        int n = board[0].length;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int cnt = 0;
                for (int d = 1; d < 8; d++) {
                    int x = i + X[d];
                    int y = j + Y[d];
                    if (x >= 0 && x < m && y >= 0 && y < n) cnt += board[x][y] & 1;
                }
                if (cnt == 3 || (cnt == 2 && board[i][j] == 1)) board[i][j] |= 0b10;
            }
        }
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < m; j++) {
                board[i][j] = board[i][j] >> 1;
            }
        }
    }
}
