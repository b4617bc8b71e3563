class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        unordered_set<int> live;
        for (int r = 0; r < m; ++r)
            for (int c = 0; c < n; ++c)
                if (board[r][c]) live.insert(r * n + c);
        for (int r = 0; r < m; ++r)
            for (int c = 0; c < n; ++c) {
                int k = 0;
                for (int dr : {-1, 0, 1})
                    for (int dc : {-1, 0, 1})
                        if (dr || dc) k += live.count((r + dr) * n + c + dc);
                board[r][c] = k == 3 || (k == 2 && board[r][c]);
            }
    }
};
