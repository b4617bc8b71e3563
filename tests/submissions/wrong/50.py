DIRS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)]

class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        cells = {(r, c): v for r, row in enumerate(board) for c, v in enumerate(row)}
        for (r, c), alive in cells.items():
            n = sum(cells.get((r + dr, c + dc), 0) for dr, dc in DIRS)
            if alive:
                board[r][c] = int(n in {2, 3})
            else:
                board[r][c] = int(n > 2)
