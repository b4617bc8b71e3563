class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                if (board[i][j] % 10 == 0) continue;
                for (int x = max(0, i - 1); x <= min(m - 1, i + 1); x++)
                    for (int y = max(0, j - 1); y <= min(n - 1, j + 1); y++)
                        if (x != i && y != j) board[x][y] += 10;
            }
        for (auto& row : board)
            for (int& v : row) v = (v == 21 || v == 30 || v == 31);
    }
};
