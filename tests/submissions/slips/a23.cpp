class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size();
        int n = board[0].size();
        vector<vector<int>> nxt = board;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int sum = 0;
                if (i - 1 >= 0 && j - 1 >= 0) sum += board[i-1][j-1];
                if (i - 1 >= 0) sum += board[i-1][j];
                if (i - 1 >= 0 && j + 1 < n) sum += board[i-1][j];
                if (j - 1 >= 0) sum += board[i][j-1];
                if (j + 1 < n) sum += board[i][j+1];
                if (i + 1 < m && j - 1 >= 0) sum += board[i+1][j-1];
                if (i + 1 < m) sum += board[i+1][j];
                if (i + 1 < m && j + 1 < n) sum += board[i+1][j+1];

                if (sum < 2) nxt[i][j] = 0;       // under-population
                else if (sum > 3) nxt[i][j] = 0;  // over-population
                else if (sum == 3) nxt[i][j] = 1;
            }
        }
        board.swap(nxt);
    }
};
