class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const auto prev = board;
        for (size_t i = 0; i < prev.size(); ++i) {
            for (size_t j = 0; j < prev[i].size(); ++j) {
                int population = 0;
                for (size_t y = i - 1; y <= i + 1; ++y) {
                    for (size_t x = j - 1; x <= j + 1; ++x) {
                        if (y >= prev.size() || x >= prev[i].size()) continue;
                        if (y == i && x == j) continue;
                        population += prev[y][x];
                    }
                }
                board[i][j] = population == 3 || (population == 2 && prev[i][j]);
            }
        }
    }
};
