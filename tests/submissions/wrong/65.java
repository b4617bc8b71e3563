class Solution {
    public void gameOfLife(int[][] board) {
        List<int[]> alive = new ArrayList<>();
        for (int i = 1; i < board.length - 1; i++) {
            for (int j = 1; j < board[0].length - 1; j++) {
                int count = 0;
                for (int a = -1; a <= 1; a++)
                    for (int b = -1; b <= 1; b++)
                        if (a != 0 || b != 0) count += board[i + a][j + b];
                if (count == 3 || (count == 2 && board[i][j] == 1)) alive.add(new int[]{i, j});
            }
        }
        for (int[] p : alive) board[p[0]][p[1]] = 1;
    }
}
