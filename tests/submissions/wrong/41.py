class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        prev = board.copy()
        R, C = len(board), len(board[0])
        for r, c in product(range(R), range(C)):
            live = sum(prev[x][y] for x in range(max(0, r - 1), min(R, r + 2))
                       for y in range(max(0, c - 1), min(C, c + 2))) - prev[r][c]
            if live < 2 or live > 3:
                board[r][c] = 0
            elif live == 3:
                board[r][c] = 1
