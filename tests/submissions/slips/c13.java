class Solution {
    public void gameOfLife(int[][] board) {
        int[][] snapshot = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[0].length; col++) {
                int total = 0;
                for (int dr = -1; dr < 2; dr++) {
                    for (int dc = -1; dc < 2; dc++) {
                        if (dr != 0 && dc != 0) {
                            if (isAlive(snapshot, row + dr, col + dc)) total++;
                        }
                    }
                }
                boolean survives = snapshot[row][col] == 1 && total == 2;
                board[row][col] = survives || total == 3 ? 1 : 0;
            }
        }
    }

    private boolean isAlive(int[][] g, int r, int c) {
        return r >= 0 && c >= 0 && r < g.length && c < g[0].length && g[r][c] == 1;
    }
}
