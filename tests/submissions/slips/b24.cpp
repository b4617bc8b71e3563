class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        // 2D prefix sums
        vector<vector<int>> pre(m + 1, vector<int>(n + 1));
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                pre[i + 1][j + 1] = pre[i][j + 1] + pre[i + 1][j] - pre[i][j] + board[i][j];

        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int t = max(i - 1, 0), b = min(i + 2, m);
                int l = max(j - 1, 0), r = min(j + 2, n);
                int sum = pre[b][r] - pre[t][r] - pre[b][l] + pre[t][l];
                if (board[i][j]) board[i][j] = sum == 2 || sum == 3;
                else board[i][j] = sum == 3;
            }
        }
    }
};
