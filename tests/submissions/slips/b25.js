/**
 * @param {number[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
var gameOfLife = function(board) {
    const m = board.length;
    const n = board[0].length;
    const next = new Array(m).fill(new Array(n).fill(0));

    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            let live = 0;
            for (let r = i - 1; r <= i + 1; r++) {
                for (let c = j - 1; c <= j + 1; c++) {
                    if ((r !== i || c !== j) && board[r] && board[r][c]) live++;
                }
            }
            next[i][j] = live === 3 || (live === 2 && board[i][j]) ? 1 : 0;
        }
    }
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) board[i][j] = next[i][j];
    }
};
