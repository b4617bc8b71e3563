class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length;
        int n = board[0].length;
        boolean[] next = new boolean[m * n];

        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int total = 0;
                for (int p = i - 1; p < i + 2; p++) {
                    for (int q = j - 1; q < j + 2; q++) {
                        if (p >= 0 && p < m && q >= 0 && q < n) total += board[p][q];
                    }
                }
                total -= board[i][j];
                next[i * n + j] = total == 3 || (total == 2 && board[i][j] == 1);
            }
        }

        for (int id = 0; id < m * n; id++) {
            board[id / m][id % n] = next[id] ? 1 : 0;
        }
    }
}
