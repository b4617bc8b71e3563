impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let rows = board.len();
        let cols = board[0].len();
        let mut padded = vec![vec![0; cols + 2]; rows + 2];
        for (r, line) in board.iter().enumerate() {
            padded[r + 1][1..=cols].copy_from_slice(line);
        }

        for r in 0..rows {
            for c in 0..cols {
                let window: i32 = padded[r..r + 3]
                    .iter()
                    .map(|line| line[c..c + 3].iter().sum::<i32>())
                    .sum();
                let others = window - board[r][c];
                let lives = if board[r][c] == 1 {
                    (2..3).contains(&others)
                } else {
                    others == 3
                };
                board[r][c] = i32::from(lives);
            }
        }
    }
}
