var gameOfLife = function(board) {
    const rows = board.length;
    const cols = board[0].length;
    const wasAlive = (r, c) => {
        return (board[r][c] === 1 || board[r][c] === 'D') && r >= 0 && r < rows;
    };

    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            let live = 0;
            for (const dr of [-1, 0, 1]) {
                for (const dc of [-1, 0, 1]) {
                    if ((dr !== 0 || dc !== 0) && wasAlive(r + dr, c + dc)) live++;
                }
            }
            if (board[r][c] === 1 && (live < 2 || live > 3)) board[r][c] = 'D';
            else if (board[r][c] === 0 && live === 3) board[r][c] = 'L';
        }
    }

    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (board[r][c] === 'D') board[r][c] = 0;
            if (board[r][c] === 'L') board[r][c] = 1;
        }
    }
};
