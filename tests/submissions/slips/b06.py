class Solution(object):
    def gameOfLife(self, board):
        """
        :type board: List[List[int]]
        :rtype: None
        """
        m = len(board)
        n = len(board[0])
        dx = [1, 1, 1, 0, 0, -1, -1, -1]
        dy = [1, 0, -1, 1, -1, 1, 0, -1]
        die, born = [], []
        for i in range(m):
            for j in range(n):
                c = 0
                for k in range(8):
                    x, y = i + dx[k], j + dy[k]
                    if x >= 0 and x < m and y >= 0 and y <= n:
                        c += board[x][y]
                if board[i][j] == 1:
                    if c < 2 and c > 3:
                        die.append((i, j))
                elif c == 3:
                    born.append((i, j))
        for i, j in die:
            board[i][j] = 0
        for i, j in born:
            board[i][j] = 1
