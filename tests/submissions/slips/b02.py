class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        result = []
        for i, row in enumerate(board):
            band = board[max(i - 1, 0):i + 2]
            new_row = []
            for j, me in enumerate(row):
                others = sum(sum(line[j - 1:j + 2]) for line in band) - me
                new_row.append(1 if others == 3 or (me and others == 2) else 0)
            result.append(new_row)
        board[:] = result
