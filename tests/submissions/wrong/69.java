class Solution {
    public void gameOfLife(int[][] board) {
        if (board == null || board.length == 0) return;
        int m = board.length, n = board[0].length;
        Deque<Integer> toggle = new ArrayDeque<>();
        for (int p = 0; p < m * n; p++) {
            int r = p / n, c = p % n, lives = 0;
            for (int i = Math.max(r - 1, 0); i < Math.min(r + 2, m); i++)
                for (int j = Math.max(c - 1, 0); j < Math.min(c + 2, n); j++) lives += board[i][j];
            lives -= board[r][c];
            boolean now = board[r][c] == 1;
            boolean next = lives >= 3 || (now && lives == 2);
            if (now != next) toggle.push(p);
        }
        for (int p : toggle) board[p / n][p % n] ^= 1;
    }
}
