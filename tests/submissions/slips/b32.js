var gameOfLife = function(board) {
  let m = board.length
  let n = board[0].length
  let out = []
  for (let i = 0; i < m; i++) {
    out.push([])
    for (let j = 0; j < n; j++) {
      let near = [board[i][j - 1], board[i][j + 1]]
      if (i > 0) {
        near.push(board[i - 1][j - 1], board[i - 1][j], board[i - 1][j + 1])
      }
      if (i < m) {
        near.push(board[i + 1][j - 1], board[i + 1][j], board[i + 1][j + 1])
      }
      let ones = near.filter(Boolean).length
      if (board[i][j]) out[i].push(ones === 2 || ones === 3 ? 1 : 0)
      else out[i].push(ones === 3 ? 1 : 0)
    }
  }
  board.splice(0, m, ...out)
};
