class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        live = {(i, j) for i, row in enumerate(board) for j, v in enumerate(row) if v}
        cnt = Counter((i + a, j + b) for i, j in live
                      for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)
        nxt = {p for p, k in cnt.items() if k == 3 or k == 2 and p in live}
        board = [[int((i, j) in nxt) for j in range(len(board[0]))] for i in range(len(board))]
