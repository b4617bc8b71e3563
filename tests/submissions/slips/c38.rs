impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let m = board.len();
        let n = board[0].len();
        if m < 2 || n < 2 {
            return;
        }
        // keep the neighbor count in the tens digit
        for i in 0..m {
            for j in 0..n {
                if board[i][j] % 10 == 0 {
                    continue;
                }
                for x in i.max(1) - 1..m.min(i + 2) {
                    for y in j.max(1) - 1..n.min(j + 2) {
                        if x != i || y != j {
                            board[x][y] += 10;
                        }
                    }
                }
            }
        }
        for row in board.iter_mut() {
            for v in row.iter_mut() {
                *v = if matches!(*v, 21 | 30 | 31) { 1 } else { 0 };
            }
        }
    }
}
