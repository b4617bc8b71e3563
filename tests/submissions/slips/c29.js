var gameOfLife = function(board) {
  const key = (r, c) => `${r}${c}`;
  const living = new Set();
  board.forEach((row, r) => row.forEach((v, c) => {
    if (v) living.add(key(r, c));
  }));

  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[0].length; c++) {
      let around = 0;
      for (let y = r - 1; y <= r + 1; y++) {
        for (let x = c - 1; x <= c + 1; x++) {
          if ((y !== r || x !== c) && living.has(key(y, x))) around++;
        }
      }
      if (around !== 2) board[r][c] = around === 3 ? 1 : 0;
    }
  }
};
