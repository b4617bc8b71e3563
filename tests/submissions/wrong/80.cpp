class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        vector<vector<int>> P(m + 1, vector<int>(n + 1, 0));
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) P[i+1][j+1] = board[i][j] + P[i][j+1] + P[i+1][j] - P[i][j];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                int a = max(i - 1, 0), b = max(j - 1, 0), c = min(i + 2, m), d = min(j + 2, n);
                int live = P[c][d] - P[a][d] - P[c][b] + P[a][b];
                board[i][j] = board[i][j] ? (live == 2 || live == 3) : live == 3;
            }
    }
};
