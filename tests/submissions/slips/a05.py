class Solution(object):
    def gameOfLife(self, board):
        h = len(board)
        w = len(board[0])
        res = [[0] * w] * h
        for y in range(h):
            for x in range(w):
                cnt = -board[y][x]
                for dy in range(-1, 2):
                    for dx in range(-1, 1):
                        if 0 <= y + dy < h and 0 <= x + dx < w:
                            cnt += board[y + dy][x + dx]
                if cnt == 3 or (cnt == 2 and board[y][x] == 1):
                    res[y][x] = 1
        for y in range(h):
            for x in range(w):
                board[y][x] = res[y][x]
