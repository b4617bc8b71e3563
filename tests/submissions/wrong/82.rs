impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let n = board[0].len();
        let mut next = vec![vec![0; n]; board.len()];
        for (i, rows) in board.windows(3).enumerate() {
            for j in 1..n - 1 {
                let block: i32 = rows.iter().flat_map(|r| &r[j - 1..=j + 1]).sum();
                if block == 3 || (block == 4 && rows[1][j] == 1) {
                    next[i + 1][j] = 1;
                }
            }
        }
        *board = next;
    }
}
