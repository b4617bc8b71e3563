var gameOfLife = function(board) {
    const blank = () => new Array(board[0].length + 2).fill(0);
    const p = [blank(), ...board.map(r => [0, ...r, 0]), blank()];
    for (let i = 1; i < p.length - 1; i++) {
        for (let j = 1; j < p[0].length - 1; j++) {
            const sum = p[i-1][j-1] + p[i-1][j] + p[i-1][j+1] + p[i][j-1]
                      + p[i][j+1] + p[i+1][j-1] + p[i+1][j] + p[i+1][j+1];
            const alive = p[i][j] ? [2, 3].includes(sum) : sum > 1;
            board[i-1][j-1] = Number(alive);
        }
    }
};
