var gameOfLife = function(board) {
    const h = board.length, w = board[0].length;
    // 2 -> will die, 3 -> will be born
    const live = (i, j) => {
        if (i < 0 || i >= h || j < 0 || j >= w) return 0;
        return board[i][j] > 0 ? 1 : 0;
    };

    for (let i = 0; i < h; i++) {
        for (let j = 0; j < w; j++) {
            const n = live(i - 1, j - 1) + live(i - 1, j) + live(i - 1, j + 1) +
                live(i, j - 1) + live(i, j + 1) +
                live(i + 1, j - 1) + live(i + 1, j) + live(i + 1, j + 1);
            if (board[i][j] === 1 && (n < 2 || n > 3)) board[i][j] = 2;
            if (board[i][j] === 0 && n === 3) board[i][j] = 3;
        }
    }

    for (let i = 0; i < h - 1; i++) {
        for (let j = 0; j < w; j++) {
            board[i][j] %= 2;
        }
    }
};
