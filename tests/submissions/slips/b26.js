var gameOfLife = function(board) {
    const snapshot = board.map(row => row.slice());
    const moves = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

    for (const r in snapshot) {
        for (const c in snapshot[r]) {
            let neighbors = 0;
            for (const [dr, dc] of moves) {
                neighbors += snapshot[r + dr]?.[c + dc] ?? 0;
            }
            if (snapshot[r][c] === 1 && (neighbors < 2 || neighbors > 3)) {
                board[r][c] = 0;
            } else if (snapshot[r][c] === 0 && neighbors === 3) {
                board[r][c] = 1;
            }
        }
    }
};
