class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        counts = [[0 for _ in range(m + 2)] for _ in range(n + 2)]
        for i in range(m):
            for j in range(n):
                if board[i][j]:
                    for a in range(3):
                        for b in range(3):
                            counts[i + a][j + b] += 1
                    counts[i + 1][j + 1] -= 1
        for i in range(m):
            for j in range(n):
                k = counts[i + 1][j + 1]
                if k != 2:
                    board[i][j] = 1 if k == 3 else 0
