class Solution {
    static final int BORN = 2;
    static final int DYING = 3;

    public void gameOfLife(int[][] board) {
        int[] dx = {1, 1, 1, 0, 0, -1, -1, -1};
        int[] dy = {1, 0, -1, 1, -1, 1, 0, -1};
        int h = board.length, w = board[0].length;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                int cnt = 0;
                for (int k = 0; k < 8; k++) {
                    int ni = i + dx[k];
                    int nj = j + dy[k];
                    if (ni < 0 || ni >= h || nj < 0 || nj >= w) continue;
                    if (board[ni][nj] == 1 || board[ni][nj] == DYING) cnt++;
                }
                if (board[i][j] == 0) {
                    if (cnt == 3) board[i][j] = BORN;
                } else if (cnt < 2 || cnt > 3) {
                    board[i][j] = DYING;
                }
            }
        }
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                board[i][j] = board[i][j] % 2;
            }
        }
    }
}
