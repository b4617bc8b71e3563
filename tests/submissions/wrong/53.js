const gameOfLife = (board) => {
  const w = board[0].length;
  const cells = board.flat();
  const offsets = [-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1];
  cells.forEach((cell, k) => {
    const n = offsets.filter((o) => cells[k + o] === 1).length;
    board[Math.floor(k / w)][k % w] = +(n === 3 || (n === 2 && cell === 1));
  });
};
