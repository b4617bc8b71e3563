class Solution:
    def countNeighbors(self, board, row, col):
        res = 0
        for i in range(row - 1, row + 2):
            for j in range(col - 1, col + 2):
                if i < 0 or j < 0 or i == len(board) or j == len(board[0]):
                    continue
                if i == row and j == col:
                    continue
                if board[i][j] in [1, 3]:
                    res += 1
            return res

    def gameOfLife(self, board: List[List[int]]) -> None:
        # old new state
        #  0   0    0
        #  1   0    1
        #  0   1    2
        #  1   1    3
        for row in range(len(board)):
            for col in range(len(board[0])):
                n = self.countNeighbors(board, row, col)
                if board[row][col]:
                    if n in [2, 3]:
                        board[row][col] = 3
                elif n == 3:
                    board[row][col] = 2
        for line in board:
            for col in range(len(line)):
                line[col] //= 2
