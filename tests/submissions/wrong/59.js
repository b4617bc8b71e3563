var gameOfLife = function(board) {
    var g = board.map(function(r) { return r.slice(); });
    for (var y = 1; y < g.length - 1; y++) {
        for (var x = 1; x < g[y].length - 1; x++) {
            var total = 0;
            for (var k = -1; k <= 1; k++) total += g[y + k][x - 1] + g[y + k][x] + g[y + k][x + 1];
            if (total === 3) board[y][x] = 1;
            else if (total !== 4) board[y][x] = 0;
        }
    }
};
