class Solution {
public:
    int cell(vector<vector<int>>& b, int r, int c) {
        if (r < 0 || c < 0 || r == b.size() || c == b[0].size()) return 0;
        return b[r][c];
    }

    void gameOfLife(vector<vector<int>>& board) {
        queue<pair<int, int>> births, deaths;
        for (int r = 0; r < board.size(); r++) {
            for (int c = 0; c < board[0].size(); c++) {
                int tot = cell(board, r, c - 1) + cell(board, r, c + 1);
                for (int k = c - 1; k <= c + 1; k++)
                    tot += cell(board, r - 1, k) + cell(board, r + 1, k);
                if (tot == 3) births.push({r, c});
                else if (tot != 2) deaths.push({r, c});
            }
        }
        while (!births.empty()) {
            board[births.front().first][births.front().second] = 1;
            births.pop();
        }
        while (!deaths.empty()) {
            board[deaths.front().first][deaths.front().second] = 0;
        }
    }
};
