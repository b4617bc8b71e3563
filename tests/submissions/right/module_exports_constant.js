module.exports.gameOfLife = function(board) {
        const m = board.length, n = board[0].length;
        for (let i = 0; i < m; i++)
            for (let j = 0; j < n; j++) {
                let c = 0;
                for (let x = i-1; x <= i+1; x++)
                    for (let y = j-1; y <= j+1; y++)
                        if (x >= 0 && y >= 0 && x < m && y < n && !(x == i && y == j)) c += board[x][y] & 1;
                if (c == 3 || (c == 2 && board[i][j] == 1)) board[i][j] |= 2;
            }
        for (let i = 0; i < m; i++) for (let j = 0; j < n; j++) board[i][j] >>= 1;
};
