class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                int c = 0; Pair<Integer,Integer> p = new Pair<>(i,j);
                for (int x = i-1; x <= i+1; x++)
                    for (int y = j-1; y <= j+1; y++)
                        if (x >= 0 && y >= 0 && x < m && y < n && !(x == i && y == j)) c += board[x][y] & 1;
                if (c == 3 || (c == 2 && board[i][j] == 1)) board[i][j] |= 2;
            }
        for (int i = 0; i < m; i++) for (int j = 0; j < n; j++) board[i][j] >>= 1;
    }
}
