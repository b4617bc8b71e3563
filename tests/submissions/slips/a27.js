var gameOfLife = function(board) {
    const m = board.length, n = board[0].length;
    const toKill = [];
    const toRevive = [];

    function neighbours(row, col) {
        let total = 0;
        for (let a = -1; a <= 1; a++) {
            for (let b = -1; b <= 1; b++) {
                const r = row + a, c = col + b;
                if (r >= 0 && r < m && c >= 0 && c < n) {
                    total += board[r][c];
                }
            }
        }
        return total;
    }

    board.forEach((cells, row) => {
        cells.forEach((cell, col) => {
            const total = neighbours(row, col);
            if (cell && (total < 2 || total > 3)) toKill.push([row, col]);
            if (!cell && total === 3) toRevive.push([row, col]);
        });
    });

    for (const [r, c] of toKill) board[r][c] = 0;
    for (const [r, c] of toRevive) board[r][c] = 1;
};
