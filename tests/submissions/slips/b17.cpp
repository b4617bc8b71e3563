class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int r = board.size(), c = board[0].size();
        vector<vector<int>> v = board;
        int dir[8][2] = {{0,1},{1,0},{0,-1},{-1,0},{1,1},{1,-1},{-1,1},{-1,-1}};
        for (int i = 0; i < r; i++) {
            for (int j = 0; j < c; j++) {
                int ones = 0;
                for (auto& d : dir) {
                    int a = i + d[0], b = j + d[1];
                    if (a >= 0 && b >= 0 && a < r && b < c) ones += v[a][b];
                }
                if (v[i][j]) {
                    if (ones < 2 || ones > 3) board[i][j] = 0;
                } else {
                    if (ones = 3) board[i][j] = 1;
                }
            }
        }
    }
};
