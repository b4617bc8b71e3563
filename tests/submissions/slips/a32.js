var gameOfLife = function(board) {
  const R = board.length
  const C = board[0].length
  for (let i = 0; i < R; i++) {
    for (let j = 0; j < C; j++) {
      let cnt = 0
      for (let p = Math.max(0, i - 1); p <= Math.min(R - 1, i + 1); p++) {
        for (let q = Math.max(0, j - 1); q <= Math.min(C - 1, j + 1); q++) {
          if (p !== i || q !== j) cnt = cnt + board[p][q] & 1
        }
      }
      if (cnt === 3 || (cnt === 2 && board[i][j] === 1)) {
        board[i][j] += 2
      }
    }
  }
  board.forEach(row => row.forEach((v, j) => { row[j] = v >> 1 }))
};
