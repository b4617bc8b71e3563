class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        auto before = board;
        for (int y = 0; y < board.size(); y++) {
            for (int x = 0; x < board[y].size(); x++) {
                int pop = population(before, y, x);
                if (before[y][x] == 1 && pop < 2) board[y][x] = 0;
                else if (before[y][x] == 1 && pop > 3) board[y][x] = 0;
                else if (before[y][x] == 0 && pop >= 3) board[y][x] = 1;
            }
        }
    }

private:
    int population(const vector<vector<int>>& g, int y, int x) {
        int top = max(0, y - 1), bottom = min((int)g.size() - 1, y + 1);
        int left = max(0, x - 1), right = min((int)g[0].size() - 1, x + 1);
        int total = 0;
        for (int k = top; k <= bottom; k++)
            total += accumulate(g[k].begin() + left, g[k].begin() + right + 1, 0);
        return total;
    }
};
