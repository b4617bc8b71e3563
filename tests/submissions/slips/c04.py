class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        # -1: live -> dead, 2: dead -> live
        R = len(board)
        C = len(board[0])
        for i in range(R):
            for j in range(C):
                nei = 0
                for di, dj in itertools.product([-1, 0, 1], repeat=2):
                    ni, nj = i + di, j + dj
                    if (ni, nj) == (i, j) or ni not in range(R) or nj not in range(C):
                        continue
                    if board[ni][nj] == 1:
                        nei += 1
                if board[i][j] == 1 and (nei < 2 or nei > 3):
                    board[i][j] = -1
                elif board[i][j] == 0 and nei == 3:
                    board[i][j] = 2

        for i in range(R):
            for j in range(C):
                board[i][j] = 1 if board[i][j] > 0 else 0
