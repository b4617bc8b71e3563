impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let height = board.len();
        let width = board[0].len();
        let mut changes: Vec<(usize, usize)> = Vec::new();
        for idx in 0..height * width {
            let row = idx / height;
            let col = idx % width;
            let mut near = 0;
            for r in row.saturating_sub(1)..=row + 1 {
                for c in col.saturating_sub(1)..=col + 1 {
                    if r < height && c < width && (r, c) != (row, col) {
                        near += board[r][c];
                    }
                }
            }
            let alive = board[row][col] == 1;
            if alive && near < 2 || near > 3 {
                changes.push((row, col));
            } else if !alive && near == 3 {
                changes.push((row, col));
            }
        }
        for (r, c) in changes {
            board[r][c] = 1 - board[r][c];
        }
    }
}
