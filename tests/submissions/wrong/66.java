class Solution {
    int[][] old;

    public void gameOfLife(int[][] board) {
        old = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
        for (int i = 0; i < board.length; i++) {
            for (int j = 0; j < board[i].length; j++) {
                int n = get(i-1, j-1) + get(i-1, j) + get(i-1, j+1) + get(i, j-1)
                      + get(i, j+1) + get(i+1, j-1) + get(i+1, j) + get(i+1, j+1);
                switch (n) {
                    case 2:
                    case 3:
                        board[i][j] = 1;
                        break;
                    default:
                        board[i][j] = 0;
                }
            }
        }
    }

    int get(int i, int j) {
        return i < 0 || j < 0 || i >= old.length || j >= old[0].length ? 0 : old[i][j];
    }
}
