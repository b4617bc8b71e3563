class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        def live_around(grid, r, c):
            cells = [(r-1, c-1), (r-1, c), (r-1, c+1), (r, c-1),
                     (r, c+1), (r+1, c-1), (r+1, c), (r+1, c+1)]
            return sum(grid[a][b] for a, b in cells
                       if a in range(len(grid)) and b in range(len(grid[0])))

        current = board
        for r in range(len(board)):
            for c in range(len(board[0])):
                n = live_around(current, r, c)
                if n == 3:
                    board[r][c] = 1
                elif n != 2:
                    board[r][c] = 0
