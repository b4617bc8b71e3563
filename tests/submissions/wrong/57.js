var gameOfLife = function(board) {
    const m = board.length, n = board[0].length;
    const live = new Set();
    board.forEach((row, r) => row.forEach((v, c) => v && live.add(`${r}${c}`)));
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            let k = 0;
            for (let d = 0; d < 9; d++) {
                const x = r + Math.floor(d / 3) - 1, y = c + d % 3 - 1;
                if (d === 4 || x < 0 || y < 0 || x >= m || y >= n) continue;
                if (live.has(`${x}${y}`)) k++;
            }
            board[r][c] = k === 3 || (k === 2 && board[r][c] === 1) ? 1 : 0;
        }
    }
};
