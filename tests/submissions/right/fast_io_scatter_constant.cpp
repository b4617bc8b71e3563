static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return 0;
}();

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (board[i][j] & 1)
                    for (int x = max(0, i - 1); x < min(m, i + 2); x++)
                        for (int y = max(0, j - 1); y < min(n, j + 2); y++)
                            if (x != i || y != j) board[x][y] += 2;
        for (auto& row : board)
            for (int& v : row) v = v >= 5 && v <= 7;
    }
};
