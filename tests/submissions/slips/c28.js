var gameOfLife = function(board) {
    const m = board.length, n = board[0].length;
    const counts = board.map((row, i) => row.map((self, j) =>
        board
            .slice(Math.max(i - 1, 0), i + 2)
            .flatMap(r => r.slice(Math.max(j - 1, 0), j + 2))
            .reduce((acc, v) => acc + v, 0) - self
    ));

    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            switch (counts[i][j]) {
                case 2:
                    break;
                case 3:
                    board[i][j] = 1;
                default:
                    board[i][j] = 0;
            }
        }
    }
};
