function gameOfLife(board) {
  let above = [];
  for (let i = 0; i < board.length; i++) {
    const cur = board[i].slice(), below = board[i + 1] || [];
    for (let j = 0; j < cur.length; j++) {
      let s = 0;
      for (let y = j - 1; y <= j + 1; y++) s += (above[y] || 0) + (cur[y] || 0) + (below[y] || 0);
      board[i][j] = s === 3 || (s === 4 && cur[j] === 1) ? 1 : 0;
    }
    above = cur;
  }
}

const board = [[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]];
gameOfLife(board);
console.log(JSON.stringify(board));
