class Solution:
    def countNeighbors(self, grid, r, c):
        total = 0
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
            if 0 <= r + dr < len(grid) and 0 <= c + dc < len(grid[0]):
                total += grid[r + dr][c + dc]
        return total

    def gameOfLife(self, board: List[List[int]]) -> None:
        grid = [row[:] for row in board]
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                nei = self.countNeighbors(grid, r, c)
                if grid[r][c]:
                    board[r][c] = 1 if nei == 2 or 3 else 0
                elif nei == 3:
                    board[r][c] = 1
