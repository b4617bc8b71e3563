const countLive = (grid, row, col) => {
  let live = 0;
  for (const r of [row - 1, row, row + 1]) {
    for (const c of [col - 1, col, col + 1]) {
      live += grid[r]?.[c] ?? 0;
    }
  }
  return live - grid[row][col];
};

var gameOfLife = function(board) {
  const nextGen = board.map((cells, row) =>
    cells.map((state, col) => {
      const live = countLive(board, row, col);
      if (state === 1) {
        return 2 <= live <= 3 ? 1 : 0;
      }
      return live === 3 ? 1 : 0;
    })
  );
  return nextGen;
};
