class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        R, C = len(board), len(board[0])
        deltas = ((a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)
        updates = {}

        for r in range(R):
            for c in range(C):
                score = 0
                for a, b in deltas:
                    if 0 <= r + a < R and 0 <= c + b < C:
                        score += board[r + a][c + b]
                if score != 2:
                    updates[(r, c)] = int(score == 3)

        for (r, c), state in updates.items():
            board[r][c] = state
