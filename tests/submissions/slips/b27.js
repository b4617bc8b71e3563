var gameOfLife = function (board) {
  const clone = [...board];

  const isLive = (x, y) =>
    x >= 0 && y >= 0 && x < clone.length && y < clone[0].length && clone[x][y] === 1;

  clone.forEach((row, x) => {
    row.forEach((state, y) => {
      let score = 0;
      [-1, 0, 1].forEach((a) => {
        [-1, 0, 1].forEach((b) => {
          if (a === 0 && b === 0) return;
          if (isLive(x + a, y + b)) score += 1;
        });
      });
      board[x][y] = Number(score === 3 || (state === 1 && score === 2));
    });
  });
};
