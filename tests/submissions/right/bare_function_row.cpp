#include <cstddef>
#include <vector>

void gameOfLife(std::vector<std::vector<int>>& board) {
    const std::size_t n = board[0].size();
    std::vector<int> above(n), cur(n);
    for (std::size_t i = 0; i < board.size(); ++i) {
        cur = board[i];
        for (std::size_t j = 0; j < n; ++j) {
            int s = 0;
            for (std::size_t y = j ? j - 1 : 0; y < n && y <= j + 1; ++y)
                s += above[y] + cur[y] + (i + 1 < board.size() ? board[i + 1][y] : 0);
            board[i][j] = s == 3 || (s == 4 && cur[j]);
        }
        above.swap(cur);
    }
}
