/**
 * @param {number[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
var gameOfLife = function(board) {
    const at = (r, c) => board[r]?.[c] ?? 0;
    return board.map((row, r) => row.map((cell, c) => {
        let n = -cell;
        for (const a of [-1, 0, 1]) for (const b of [-1, 0, 1]) n += at(r + a, c + b);
        return n === 3 || (n === 2 && cell) ? 1 : 0;
    }));
};
