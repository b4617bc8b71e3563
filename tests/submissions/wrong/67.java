class Solution {
    static final int DYING = 2, BORN = 3;

    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int k = 0;
                for (int x = i - 1; x < i + 2; x++)
                    for (int y = j - 1; y < j + 2; y++) {
                        if (x < 0 || y < 0 || x == m || y == n || (x == i && y == j)) continue;
                        if (board[x][y] == 1 || board[x][y] == DYING) k++;
                    }
                if (board[i][j] == 0 && k == 3) board[i][j] = BORN;
                else if (board[i][j] == 1 && k != 2 && k != 3) board[i][j] = DYING;
            }
        }
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (board[i][j] == DYING) board[i][j] = 0;
    }
}
