#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (b); ++i)

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        auto old = board;
        int m = old.size(), n = old[0].size();
        rep(i, 0, m) rep(j, 0, n) {
            int s = -old[i][j];
            rep(x, max(0, i - 1), min(m, i + 2)) rep(y, max(0, j - 1), min(n, j + 2)) s += old[x][y];
            board[i][j] = s == 3 || (s == 2 && old[i][j]);
        }
    }
};

int main() {
    vector<vector<int>> b = {{1, 1}, {1, 0}};
    Solution().gameOfLife(b);
    for (auto& r : b) {
        for (int v : r) cout << v << ' ';
        cout << endl;
    }
}
