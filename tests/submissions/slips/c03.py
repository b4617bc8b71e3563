class Solution:
    def get(self, grid, r, c):
        try:
            return grid[r][c]
        except IndexError:
            return 0

    def gameOfLife(self, board: List[List[int]]) -> None:
        prev = copy.deepcopy(board)
        around = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
        for r, row in enumerate(prev):
            for c, cell in enumerate(row):
                s = sum(self.get(prev, r + a, c + b) for a, b in around)
                if cell and s not in (2, 3):
                    board[r][c] = 0
                if not cell and s == 3:
                    board[r][c] = 1
