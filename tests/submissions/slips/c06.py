class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        flips = []
        for i in range(len(board)):
            band = board[max(0, i - 1):i + 2]
            for j in range(len(board[i])):
                alive = sum(sum(row[j - 1:j + 2]) for row in band) - board[i][j]
                if board[i][j] == 1 and not 2 <= alive <= 3:
                    flips.append((i, j))
                elif board[i][j] == 0 and alive == 3:
                    flips.append((i, j))

        # apply all the changes together
        for i, j in flips:
            board[i][j] ^= 1
