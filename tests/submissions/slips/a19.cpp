class Solution {
    bool alive(const vector<vector<int>>& g, int r, int c) {
        int R = g.size(), C = g[0].size();
        if (r < 0 || r > R) return false;
        if (c < 0 || c >= C) return false;
        return g[r][c] == 1;
    }

public:
    void gameOfLife(vector<vector<int>>& board) {
        auto snapshot = board;
        for (int r = 0; r < board.size(); r++) {
            for (int c = 0; c < board[r].size(); c++) {
                int nb = 0;
                for (int dr : {-1, 0, 1})
                    for (int dc : {-1, 0, 1})
                        if ((dr || dc) && alive(snapshot, r + dr, c + dc)) nb++;
                board[r][c] = snapshot[r][c] ? (nb == 2 || nb == 3) : (nb == 3);
            }
        }
    }
};
