class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        height, width = len(board), len(board[0])
        hits = collections.defaultdict(int)

        # every live cell adds one to the cells around it
        for y in range(height):
            for x in range(width):
                if board[y][x] == 0:
                    continue
                for ny in range(max(y - 1, 0), min(y + 2, height)):
                    for nx in range(max(x - 1, 0), min(x + 2, width)):
                        if (ny, nx) != (y, x):
                            hits[(ny, nx)] += 1

        for y, x in hits:
            if hits[(y, x)] == 3:
                board[y][x] = 1
            elif hits[(y, x)] != 2:
                board[y][x] = 0
