class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        ans = [[0] * n] * m
        dirs = [d for d in itertools.product((-1, 0, 1), repeat=2) if any(d)]
        for i in range(m):
            for j in range(n):
                k = sum(board[i + a][j + b] for a, b in dirs if 0 <= i + a < m and 0 <= j + b < n)
                ans[i][j] = 1 if k == 3 or (k == 2 and board[i][j] == 1) else 0
        for i in range(m):
            for j in range(n):
                board[i][j] = ans[i][j]
