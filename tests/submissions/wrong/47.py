class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        # -1: live -> dead, 2: dead -> live
        rows, cols = len(board), len(board[0])
        for r in range(rows):
            for c in range(cols):
                count = 0
                for x in (r - 1, r, r + 1):
                    for y in (c - 1, c, c + 1):
                        if (x, y) != (r, c) and x in range(rows) and y in range(cols):
                            count += board[x][y]
                if board[r][c] == 1 and not 2 <= count <= 3:
                    board[r][c] = -1
                elif board[r][c] == 0 and count == 3:
                    board[r][c] = 2
        for row in board:
            row[:] = [1 if v > 0 else 0 for v in row]
