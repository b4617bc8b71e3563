class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const auto old = board;
        int m = old.size(), n = old[0].size(), i = 0;
        for (auto row : board) {
            for (int j = 0; j < n; j++) {
                int c = 0;
                for (int x = max(i - 1, 0); x < min(i + 2, m); x++)
                    for (int y = max(j - 1, 0); y < min(j + 2, n); y++) c += old[x][y];
                row[j] = c == 3 || c - old[i][j] == 3;
            }
            i++;
        }
    }
};
