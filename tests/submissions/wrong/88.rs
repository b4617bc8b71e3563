impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let rows = board.len();
        let cols = board[0].len();
        for r in 0..rows {
            for c in 0..cols {
                let mut alive = 0;
                if r > 0 { alive += board[r - 1][c]; }
                if c > 0 { alive += board[r][c - 1]; }
                if r + 1 < rows { alive += board[r + 1][c]; }
                if c + 1 < cols { alive += board[r][c + 1]; }
                board[r][c] = if alive == 3 || (alive == 2 && board[r][c] == 1) { 1 } else { 0 };
            }
        }
    }
}
