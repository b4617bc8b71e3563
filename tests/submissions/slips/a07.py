class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        b = copy.deepcopy(board)
        m = len(b)
        n = len(b[0])
        for i in range(m):
            for j in range(n):
                count = 0
                if i > 0:
                    count += b[i-1][j]
                if j > 0:
                    count += b[i][j-1]
                if i < m-1:
                    count += b[i+1][j]
                if j < n-1:
                    count += b[i][j+1]
                if i > 0 and j > 0:
                    count += b[i-1][j-1]
                if i > 0 and j < n-1:
                    count += b[i-1][j+1]
                if i < m-1 and j > 1:
                    count += b[i+1][j-1]
                if i < m-1 and j < n-1:
                    count += b[i+1][j+1]

                if count < 2 or count > 3:
                    board[i][j] = 0
                elif count == 3:
                    board[i][j] = 1
