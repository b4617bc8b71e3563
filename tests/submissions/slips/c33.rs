impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len(), board[0].len());
        let old = board.clone();
        for i in 0..m {
            for j in 0..n {
                let mut live = -old[i][j];
                for x in (i - 1).max(0)..(i + 2).min(m) {
                    for y in (j - 1).max(0)..(j + 2).min(n) {
                        live += old[x][y];
                    }
                }
                board[i][j] = match (old[i][j], live) {
                    (1, 2) | (_, 3) => 1,
                    _ => 0,
                };
            }
        }
    }
}
