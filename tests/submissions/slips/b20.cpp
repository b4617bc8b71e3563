class Solution {
public:
    void gameOfLife(vector<vector<int>>& g) {
        int n = g.size(), m = g[0].size();
        // bit 0 = now, bit 1 = next
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                int k = 0;
                for (int a = -1; a < 2; a++) {
                    for (int b = -1; b < 2; b++) {
                        if (!a && !b) continue;
                        if (i + a < 0 || i + a >= n || j + b < 0 || j + b >= m) continue;
                        k += g[i + a][j + b] & 1;
                    }
                }
                if ((g[i][j] & 1) && (k == 2 || k == 3)) g[i][j] |= 2;
                if (g[i][j] & 1 == 0 && k == 3) g[i][j] |= 2;
            }
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                g[i][j] >>= 1;
    }
};
