import java.util.Arrays;

public class GameOfLife {
    public static void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        int[][] pad = new int[m + 2][n + 2];
        for (int i = 0; i < m; i++) System.arraycopy(board[i], 0, pad[i + 1], 1, n);
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int live = 0;
                for (int k = 0; k < 9; k++) if (k != 4) live += pad[i + k / 3][j + k % 3];
                if (live != 2) board[i][j] = live == 3 ? 1 : 0;
            }
        }
    }

    public static void main(String[] args) {
        int[][] board = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {0, 0, 0}};
        gameOfLife(board);
        System.out.println(Arrays.deepToString(board));
    }
}
