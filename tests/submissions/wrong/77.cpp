class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int rows = board.size(), cols = board[0].size();
        bitset<32> was[32];
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++) was[i][j] = board[i][j];
        auto alive = [&](int i, int j) -> int { return i >= 0 && i < rows && j >= 0 && j < rows && was[i][j]; };
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++) {
                int k = alive(i-1, j-1) + alive(i-1, j) + alive(i-1, j+1) + alive(i, j-1)
                      + alive(i, j+1) + alive(i+1, j-1) + alive(i+1, j) + alive(i+1, j+1);
                board[i][j] = k == 3 || (board[i][j] && k == 2);
            }
    }
};
