package com.practice.leetcode;

public class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int live = 0;
                for (int x = Math.max(0, i - 1); x < Math.min(m, i + 2); x++)
                    for (int y = Math.max(0, j - 1); y < Math.min(n, j + 2); y++)
                        if ((x != i || y != j) && Math.abs(board[x][y]) == 1) live++;
                if (board[i][j] == 1 && (live < 2 || live > 3)) board[i][j] = -1;
                else if (board[i][j] == 0 && live == 3) board[i][j] = 2;
            }
        }
        for (int[] row : board)
            for (int j = 0; j < n; j++) row[j] = row[j] > 0 ? 1 : 0;
    }
}
