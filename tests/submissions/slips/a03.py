class Solution:
    def get(self, board, i, j):
        try:
            return board[i][j]
        except IndexError:
            return 0

    def gameOfLife(self, board: List[List[int]]) -> None:
        flips = []
        for i, row in enumerate(board):
            for j, cell in enumerate(row):
                s = 0
                for a in (-1, 0, 1):
                    for b in (-1, 0, 1):
                        if a or b:
                            s += self.get(board, i + a, j + b)
                if cell and s not in (2, 3):
                    flips.append((i, j))
                if not cell and s == 3:
                    flips.append((i, j))

        for i, j in flips:
            board[i][j] = 1 - board[i][j]
