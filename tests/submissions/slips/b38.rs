impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (height, width) = (board.len(), board[0].len());
        for row in 0..height {
            for col in 0..width {
                let mut seen = 0;
                for r in row.max(1) - 1..height.min(row + 2) {
                    for c in col.max(1) - 1..width.min(col + 2) {
                        if r != row && c != col {
                            seen += matches!(board[r][c], 1 | -1) as i32;
                        }
                    }
                }
                match board[row][col] {
                    1 if seen < 2 || seen > 3 => board[row][col] = -1,
                    0 if seen == 3 => board[row][col] = 2,
                    _ => {}
                }
            }
        }
        for line in board.iter_mut() {
            for cell in line.iter_mut() {
                *cell = if *cell == 2 { 1 } else { 0 };
            }
        }
    }
}
