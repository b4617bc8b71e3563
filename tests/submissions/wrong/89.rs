impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len(), board[0].len());
        for i in 0..m {
            for j in 0..n {
                let k = (i.max(1) - 1..m.min(i + 2))
                    .flat_map(|x| (j.max(1) - 1..n.min(j + 2)).map(move |y| (x, y)))
                    .filter(|&(x, y)| (x, y) != (i, j) && board[x][y] == 1)
                    .count();
                if k == 3 || (k == 2 && board[i][j] & 1 == 1) {
                    board[i][j] |= 0b10;
                }
            }
        }
        for row in board.iter_mut() {
            for v in row.iter_mut() {
                *v >>= 1;
            }
        }
    }
}
