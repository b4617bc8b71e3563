class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])

        def nxt(i, j):
            total = sum(
                board[x][y]
                for x in range(max(i - 1, 0), min(i + 2, m))
                for y in range(max(j - 1, 0), min(j + 2, n))
            )
            return int(total == 3 or total - board[i][j] == 3)

        board = [[nxt(i, j) for j in range(n)] for i in range(m)]
