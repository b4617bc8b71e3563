class Solution(object):
    def gameOfLife(self, board):
        old = copy.deepcopy(board)

        def get(i, j):
            try:
                return old[i][j]
            except IndexError:
                return 0

        for i, row in enumerate(board):
            for j, cell in enumerate(row):
                n = (get(i-1, j-1) + get(i-1, j) + get(i-1, j+1) + get(i, j-1)
                     + get(i, j+1) + get(i+1, j-1) + get(i+1, j) + get(i+1, j+1))
                row[j] = int(n == 3 or (cell == 1 and n == 2))
