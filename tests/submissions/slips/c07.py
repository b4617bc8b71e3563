class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        live = {(i, j) for i in range(m) for j in range(n) if board[i][j]}
        seen = collections.defaultdict(int)
        for i, j in live:
            for x in range(i - 1, i + 2):
                for y in range(j - 1, j + 2):
                    if (x, y) != (i, j) and 0 <= x < m and 0 <= y < n:
                        seen[x, y] += 1

        for x, y in seen:
            k = seen[x, y]
            if k == 3 or (k == 2 and (x, y) in live):
                board[x][y] = 1
            else:
                board[x][y] = 0
