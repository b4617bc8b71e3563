class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int rows = board.size(), cols = board[0].size();
        vector<vector<int>> freq(rows, vector<int>(cols));
        // every live cell adds one to the cells around it
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++) {
                if (!board[i][j]) continue;
                for (int a = i - 1; a <= i + 1; a++)
                    for (int b = j - 1; b <= j + 1; b++)
                        if (a >= 0 && b >= 0 && a < rows && b < cols && !(a == i && b == j))
                            freq[a][b]++;
            }

        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++) {
                if (board[i][j] == 1)
                    if (freq[i][j] < 2 || freq[i][j] > 3)
                        board[i][j] = 0;
                else if (freq[i][j] == 3)
                    board[i][j] = 1;
            }
    }
};
