class Solution(object):
    def gameOfLife(self, board):
        height = len(board)
        width = len(board[0])
        ans = [[0] * width] * height
        dx = [-1, -1, -1, 0, 0, 1, 1, 1]
        dy = [-1, 0, 1, -1, 1, -1, 0, 1]
        for x in range(height):
            for y in range(width):
                count = 0
                for k in range(8):
                    p = x + dx[k]
                    q = y + dy[k]
                    if p >= 0 and p < height and q >= 0 and q < width:
                        count += board[p][q]
                if board[x][y] == 1:
                    if count == 2 or 3:
                        ans[x][y] = 1
                elif count == 3:
                    ans[x][y] = 1
        for x in range(height):
            for y in range(width):
                board[x][y] = ans[x][y]
