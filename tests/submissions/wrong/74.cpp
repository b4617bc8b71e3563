class Solution {
public:
    void gameOfLife(vector<vector<int>>& b) {
        int m = b.size(), n = m ? b[0].size() : 0;
        for (int i = m - 1; i >= 0; --i) {
            for (int j = n - 1; j >= 0; --j) {
                int count = 0;
                for (int I = max(i - 1, 0); I < min(i + 2, m); ++I)
                    for (int J = max(j - 1, 0); J < min(j + 2, n); ++J)
                        count += b[I][J] & 1;
                if (count == 3 || count - b[i][j] == 3) b[i][j] |= 2;
                b[i][j] >>= 1;
            }
        }
    }
};
