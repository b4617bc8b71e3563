class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        res = []
        for i in range(len(board)):
            line = []
            for j in range(len(board[0])):
                s = sum(sum(row[j-1:j+2]) for row in board[i-1:i+2]) - board[i][j]
                line.append(1 if s == 3 or (s == 2 and board[i][j]) else 0)
            res.append(line)
        board[:] = res
