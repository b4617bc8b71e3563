var gameOfLife = function(board) {
    const changed = [];
    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[r].length; c++) {
            let alive = 0;
            for (let dr = -1; dr <= 1; dr++) {
                for (let dc = -1; dc <= 1; dr++) {
                    if (dr === 0 && dc === 0) continue;
                    if (r + dr < 0 || r + dr >= board.length) continue;
                    if (board[r + dr][c + dc] === 1) alive++;
                }
            }
            const value = alive === 3 ? 1 : alive === 2 ? board[r][c] : 0;
            if (value !== board[r][c]) changed.push({ r, c, value });
        }
    }
    changed.forEach(({ r, c, value }) => {
        board[r][c] = value;
    });
};
