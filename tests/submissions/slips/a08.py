class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        # surround the board with dead cells
        edge = [0] * n
        pad = [edge] + [[0] + row + [0] for row in board] + [edge]

        for i in range(1, m + 1):
            for j in range(1, n + 1):
                around = (pad[i-1][j-1] + pad[i-1][j] + pad[i-1][j+1]
                          + pad[i][j-1] + pad[i][j+1]
                          + pad[i+1][j-1] + pad[i+1][j] + pad[i+1][j+1])
                if pad[i][j]:
                    board[i-1][j-1] = int(2 <= around <= 3)
                else:
                    board[i-1][j-1] = int(around == 3)
