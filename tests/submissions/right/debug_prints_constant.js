var gameOfLife = function(board) {
    const m = board.length, n = board[0].length;
    console.log("size", m, n);
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            let c = 0;
            for (let x = Math.max(i - 1, 0); x < Math.min(i + 2, m); x++)
                for (let y = Math.max(j - 1, 0); y < Math.min(j + 2, n); y++) c += board[x][y] & 1;
            if (c === 3 || c - board[i][j] === 3) board[i][j] |= 2;
        }
    }
    for (let i = 0; i < m; i++) for (let j = 0; j < n; j++) board[i][j] >>= 1;
    console.log("done");
};
