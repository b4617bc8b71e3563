class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])

        def next_state(i, j):
            total = sum(
                board[x][y]
                for x in range(max(0, i - 1), min(m, i + 2))
                for y in range(max(0, j - 1), min(n, j + 2))
                if (x, y) != (i, j)
            )
            if total == 3:
                return 1
            return board[i][j] if total == 2 else 0

        board = [[next_state(i, j) for j in range(n)] for i in range(m)]
