var gameOfLife = function (board) {
  const m = board.length, n = board[0].length;
  const born = [], dead = [];
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      let count = 0;
      for (let x = Math.max(r - 1, 0); x < Math.min(r + 2, m); x++) {
        for (let y = Math.max(c - 1, 0); y < Math.min(c + 2, n); y++) {
          if ([x, y] == [r, c]) continue;
          count += board[x][y];
        }
      }
      if (count === 3) born.push([r, c]);
      else if (count !== 2) dead.push([r, c]);
    }
  }
  for (const [r, c] of born) board[r][c] = 1;
  for (const [r, c] of dead) board[r][c] = 0;
};
