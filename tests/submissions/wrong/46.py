class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        flips = []
        for i in range(m):
            for j in range(n):
                around = 0
                for di in range(-1, 2):
                    for dj in range(-1, 2):
                        around += board[(i + di) % m][(j + dj) % n]
                if board[i][j] == 1 and around not in (2, 3):
                    flips.append((i, j))
                if board[i][j] == 0 and around == 3:
                    flips.append((i, j))
        for i, j in flips:
            board[i][j] ^= 1
