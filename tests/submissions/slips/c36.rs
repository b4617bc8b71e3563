impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        // O(n) extra space
        let n = board[0].len();
        let mut above = vec![0; n];
        for i in 0..board.len() {
            let cur = board[i].clone();
            let below = board.get(i + 1).cloned().unwrap_or(vec![0; n]);
            for j in 0..n {
                let lo = j.saturating_sub(1);
                let hi = (j + 1).min(n - 1);
                let s = (lo..=hi).map(|k| above[k] + cur[k] + below[k]).sum::<i32>() - cur[j];
                board[i][j] = if s == 3 || (s == 2 && cur[j] == 1) { 1 } else { 0 };
            }
            above = board[i].clone();
        }
    }
}
