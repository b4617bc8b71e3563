impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let n = board[0].len();
        let mut above = vec![0; n];
        for i in 0..board.len() {
            let cur = board[i].clone();
            let below = board.get(i + 1).cloned().unwrap_or_else(|| vec![0; n]);
            for j in 0..n {
                let live = (j.saturating_sub(1)..n.min(j + 2))
                    .map(|y| above[y] + cur[y] + below[y])
                    .sum::<i32>() - cur[j];
                if live < 2 || live > 4 {
                    board[i][j] = 0;
                } else if live == 3 {
                    board[i][j] = 1;
                }
            }
            above = cur;
        }
    }
}
