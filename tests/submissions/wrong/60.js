var gameOfLife = function(board) {
    const M = board.length, N = board[0].length;
    const old = (i, j) => (i < 0 || j < 0 || i >= M || j >= N) ? 0 : board[i][j] & 1;
    for (let i = 0; i < M; i++) {
        for (let j = 0; j < N; j++) {
            const c = old(i-1,j-1) + old(i-1,j) + old(i-1,j+1) + old(i,j-1)
                    + old(i,j+1) + old(i+1,j-1) + old(i+1,j) + old(i+1,j+1);
            if ((c | old(i, j)) === 3) board[i][j] += 2;
        }
        board[i] = board[i].map(v => v >> 1);
    }
};
