var gameOfLife = function(board) {
    var rows = board.length;
    var cols = board[0].length;
    // 'd' = about to die, 'b' = about to be born
    function wasAlive(x, y) {
        if (x < 0 || y < 0 || x >= rows || y >= cols) return false;
        return board[x][y] === 1 || board[x][y] === 'd';
    }
    for (var i = 0; i < rows; i++) {
        for (var j = 0; j < cols; j++) {
            var count = 0;
            for (var dx = -1; dx <= 1; dx++) {
                for (var dy = -1; dy <= 1; dx++) {
                    if ((dx || dy) && wasAlive(i + dx, j + dy)) count++;
                }
            }
            if (board[i][j] === 1 && (count < 2 || count > 3)) board[i][j] = 'd';
            else if (board[i][j] === 0 && count === 3) board[i][j] = 'b';
        }
    }
    for (i = 0; i < rows; i++) {
        for (j = 0; j < cols; j++) {
            if (board[i][j] === 'd') board[i][j] = 0;
            if (board[i][j] === 'b') board[i][j] = 1;
        }
    }
};
