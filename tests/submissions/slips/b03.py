class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        DIES, BORN = 3, 4
        m, n = len(board), len(board[0])
        for i in range(m):
            for j in range(n):
                alive = 0
                for x, y in [(0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)]:
                    if -1 < i + x < m and -1 < j + y < n and board[i + x][j + y] in (1, DIES):
                        alive += 1
                if board[i][j] == 1 and not 2 <= alive <= 3:
                    board[i][j] = DIES
                elif board[i][j] == 0 and alive == 3:
                    board[i][j] = BORN

        for row in board:
            for j, val in enumerate(row):
                if val == DIES:
                    val = 0
                elif val == BORN:
                    val = 1
