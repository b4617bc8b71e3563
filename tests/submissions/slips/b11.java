class Solution {
    public void gameOfLife(int[][] board) {
        // -1: alive now, dead next.  2: dead now, alive next.
        int[] shift = {0, 1, -1};
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                int liveNeighbors = 0;
                for (int a : shift) {
                    for (int b : shift) {
                        if (a == 0 && b == 0) continue;
                        int nr = r + a, nc = c + b;
                        if (nr < 0 || nc < 0 || nr >= board.length || nc >= board[r].length) continue;
                        if (board[nr][nc] % 2 == 1) liveNeighbors++;
                    }
                }
                if (board[r][c] == 0) {
                    if (liveNeighbors == 3) board[r][c] = 2;
                } else if (liveNeighbors < 2 || liveNeighbors > 3) {
                    board[r][c] = -1;
                }
            }
        }
        for (int[] line : board) {
            for (int c = 0; c < line.length; c++) {
                line[c] = line[c] >= 1 ? 1 : 0;
            }
        }
    }
}
