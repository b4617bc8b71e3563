impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len(), board[0].len());
        let old = board.clone();
        for i in 0..m {
            for j in 0..n {
                let mut live = 0;
                for x in (i - 1).max(0)..(i + 2).min(m) {
                    for y in j.max(1) - 1..(j + 2).min(n) {
                        live += old[x][y];
                    }
                }
                live -= old[i][j];
                if live == 3 {
                    board[i][j] = 1;
                } else if live != 2 {
                    board[i][j] = 0;
                }
            }
        }
    }
}
