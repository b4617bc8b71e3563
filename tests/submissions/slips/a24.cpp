class Solution {
public:
    void gameOfLife(vector<vector<int>>& a) {
        int n = a.size(), m = a[0].size();
        // tens digit holds the neighbour count
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                int s = 0;
                for (int d = 0; d < 9; d++) {
                    int x = i + d / 3 - 1, y = j + d % 3 - 1;
                    if (d == 4 || x < 0 || y < 0 || x >= n || y >= m) continue;
                    s += a[x][y];
                }
                a[i][j] += 10 * s;
            }
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                int v = a[i][j];
                a[i][j] = (v == 21 || v == 31 || v == 30) ? 1 : 0;
            }
        }
    }
};
