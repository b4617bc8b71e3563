var gameOfLife = function(board) {
    let lastRow = board.length - 1;
    let lastCol = board[0].length - 1;
    for (let r = 0; r <= lastRow; r++) {
        for (let c = 0; c <= lastCol; c++) {
            let n = getNeighbors(board, r, c, lastRow, lastCol);
            if (board[r][c] == 1) {
                // under- or over-population
                if (n < 2 || n > 3) board[r][c] = 0;
            } else {
                // reproduction
                if (n == 3) board[r][c] = 1;
            }
        }
    }
};

function getNeighbors(b, r, c, lastRow, lastCol) {
    let n = 0;
    if (r > 0) n += b[r - 1][c];
    if (c > 0) n += b[r][c - 1];
    if (r < lastRow) n += b[r + 1][c];
    if (c < lastCol) n += b[r][c + 1];
    if (r > 0 && c > 0) n += b[r - 1][c - 1];
    if (r > 0 && c < lastCol) n += b[r - 1][c + 1];
    if (r < lastRow && c > 0) n += b[r + 1][c - 1];
    if (r < lastRow && c < lastCol) n += b[r + 1][c + 1];
    return n;
}
