class Solution {
    public void gameOfLife(int[][] board) {
        int[] dx = {-1, -1, -1, 0, 0, 1, 1, 1};
        int[] dy = {-1, 0, 1, -1, 1, -1, 0, 1};
        int[][] ans = new int[board.length][board[0].length];

        for (int i = 0; i < board.length; i++) {
            for (int j = 0; j < board[i].length; j++) {
                int ones = 0;
                for (int k = 0; k < 8; k++) {
                    if (isSafe(board, i + dx[k], j + dy[k])) {
                        ones += board[i + dx[k]][j + dy[k]];
                    }
                }
                ans[i][j] = (ones == 3 || (ones == 2 && board[i][j] == 1)) ? 1 : 0;
            }
        }
        for (int i = 0; i < board.length; i++) {
            board[i] = ans[i];
        }
    }

    private boolean isSafe(int[][] board, int x, int y) {
        return x >= 0 && y >= 0 && x < board.length && y < board.length;
    }
}
