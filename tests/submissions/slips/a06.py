from collections import Counter

class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        alive = {(i, j) for i, row in enumerate(board) for j, v in enumerate(row) if v}
        seen = Counter()
        for i, j in alive:
            for di, dj in itertools.product((-1, 0, 1), repeat=2):
                if (di, dj) != (0, 0):
                    seen[i + di, j + dj] += 1

        for i in range(len(board)):
            for j in range(len(board[0])):
                k = seen[i, j]
                if (i, j) in alive:
                    board[i][j] = 1 if k == 2 or 3 else 0
                else:
                    board[i][j] = 1 if k == 3 else 0
