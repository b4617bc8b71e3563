impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let old = board.clone();
        let (m, n) = (old.len(), old[0].len());
        for i in 0..m {
            for j in 0..n {
                let mut live = -old[i][j];
                for x in i.saturating_sub(1)..=(i + 1).min(m) {
                    for y in j.saturating_sub(1)..=(j + 1).min(n) {
                        live += old[x][y];
                    }
                }
                board[i][j] = (live == 3 || live == 2 && old[i][j] == 1) as i32;
            }
        }
    }
}
