'use strict';

const gameOfLife = (board) => {
  const next = board.map((row, r) => row.map((cell, c) => {
    let n = -cell;
    for (const a of [-1, 0, 1]) for (const b of [-1, 0, 1]) n += board[r + a]?.[c + b] ?? 0;
    return n === 3 || (n === 2 && cell === 1) ? 1 : 0;
  }));
  board.splice(0, board.length, ...next);
};

module.exports = { gameOfLife };
