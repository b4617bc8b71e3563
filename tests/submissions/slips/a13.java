class Solution {
    public void gameOfLife(int[][] board) {
        int height = board.length;
        int width = board[0].length;
        int[][] counts = new int[height][width];

        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (board[r][c] == 0) continue;
                for (int a = r - 1; a <= r + 1; a++) {
                    for (int b = c - 1; b <= c + 1; b++) {
                        if (a < 0 || b < 0 || a >= height || b >= width) continue;
                        if (a != r || b != c) counts[a][b]++;
                    }
                }
            }
        }

        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                switch (counts[r][c]) {
                    case 2:
                        break;
                    case 3:
                        board[r][c] = 1;
                    default:
                        board[r][c] = 0;
                }
            }
        }
    }
}
