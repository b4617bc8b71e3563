class Solution {
    public void gameOfLife(int[][] board) {
        List<int[]> born = new ArrayList<>();
        List<int[]> dying = new ArrayList<>();
        for (int r = 0; r < board.length; r++) {
            int neighbors = 0;
            for (int c = 0; c < board[r].length; c++) {
                for (int a = r - 1; a <= r + 1; a++) {
                    for (int b = c - 1; b <= c + 1; b++) {
                        if (a == r && b == c) continue;
                        if (a >= 0 && a < board.length && b >= 0 && b < board[r].length) {
                            neighbors += board[a][b];
                        }
                    }
                }
                if (board[r][c] == 0 && neighbors == 3) born.add(new int[]{r, c});
                if (board[r][c] == 1 && (neighbors < 2 || neighbors > 3)) dying.add(new int[]{r, c});
            }
        }
        born.forEach(p -> board[p[0]][p[1]] = 1);
        dying.forEach(p -> board[p[0]][p[1]] = 0);
    }
}
