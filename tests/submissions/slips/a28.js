var gameOfLife = function(board) {
    const key = (r, c) => `${r}${c}`;
    const living = new Set();

    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) {
            if (board[r][c]) living.add(key(r, c));
        }
    }

    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) {
            const count = [
                key(r - 1, c - 1), key(r - 1, c), key(r - 1, c + 1),
                key(r, c - 1), key(r, c + 1),
                key(r + 1, c - 1), key(r + 1, c), key(r + 1, c + 1),
            ].filter(k => living.has(k)).length;

            if (count === 3) board[r][c] = 1;
            else if (count !== 2) board[r][c] = 0;
        }
    }
};
