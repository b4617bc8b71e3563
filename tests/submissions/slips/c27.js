var gameOfLife = function(board) {
    const steps = [-1, 0, 1]
    const result = []
    for (const i in board) {
        const line = []
        for (const j in board[i]) {
            let n = 0
            for (const a of steps) {
                for (const b of steps) {
                    if (a === 0 && b === 0) continue
                    if (board[i + a] && board[i + a][j + b]) n++
                }
            }
            line.push(n === 3 || (n === 2 && board[i][j]) ? 1 : 0)
        }
        result.push(line)
    }
    board.splice(0, board.length, ...result)
};
