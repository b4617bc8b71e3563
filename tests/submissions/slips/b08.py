class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        above = [0] * n
        for i in range(m):
            cur = board[i][:]
            below = board[i + 1] if i + 1 < m else [0] * n
            for j in range(n):
                lo, hi = max(0, j - 1), j + 2
                t = sum(above[lo:hi]) + sum(cur[lo:hi]) + sum(below[lo:hi]) - cur[j]
                if cur[j]:
                    board[i][j] = 1 if t in (2, 3) else 0
                else:
                    board[i][j] = 1 if t == 3 else 0
            above = board[i]
