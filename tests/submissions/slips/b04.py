class Solution:
    def count(self, grid, row, col):
        neighbors = 0
        for i in range(row - 1, row + 2):
            for j in range(col - 1, col + 2):
                if i == row and j == col:
                    continue
                if 0 <= i < len(grid) and 0 <= j < len(grid[0]):
                    neighbors += grid[i][j]
            return neighbors

    def gameOfLife(self, board: List[List[int]]) -> None:
        grid = [list(r) for r in board]
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                neighbors = self.count(grid, row, col)
                if neighbors < 2:
                    board[row][col] = 0
                elif neighbors == 3:
                    board[row][col] = 1
                elif neighbors > 3:
                    board[row][col] = 0
