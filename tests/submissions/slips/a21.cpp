class Solution {
public:
    int countLive(vector<vector<int>>& b, int i, int j) {
        int res = 0;
        for (int x = i - 1; x <= i + 1; x++) {
            for (int y = j - 1; y <= j + 1; y++) {
                if (x == i && y == j) continue;
                if (x >= 0 && y >= 0 && x < b.size() && y < b[0].size())
                    res += b[x][y];
            }
        }
        return res;
    }

    void gameOfLife(vector<vector<int>>& board) {
        vector<vector<int>> old(board);
        for (int i = 0; i < old.size(); i++) {
            for (int j = 0; j < old[0].size(); j++) {
                int k = countLive(old, i, j);
                if (old[i][j] == 1)
                    if (k < 2 || k > 3)
                        board[i][j] = 0;
                else
                    if (k == 3)
                        board[i][j] = 1;
            }
        }
    }
};
