var gameOfLife = function(board) {
    var rows = board.length, cols = board[0].length;
    var old = board.map(function(r) { return r.concat(); });

    function count(r, c) {
        var total = 0;
        for (var k = r - 1; k <= r + 1; k++) {
            for (j = c - 1; j <= c + 1; j++) {
                if (k >= 0 && k < rows && j >= 0 && j < cols) total += old[k][j];
            }
        }
        return total - old[r][c];
    }

    for (var i = 0; i < rows; i++) {
        for (var j = 0; j < cols; j++) {
            var live = count(i, j);
            if (live === 3) board[i][j] = 1;
            else if (live !== 2) board[i][j] = 0;
        }
    }
};
