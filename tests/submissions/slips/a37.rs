impl Solution {
    fn neighbours(grid: &Vec<Vec<i32>>, r: usize, c: usize) -> i32 {
        let mut total = 0;
        for i in r.saturating_sub(1)..=r + 1 {
            for j in c.saturating_sub(1)..=c + 1 {
                if i < grid.len() && j < grid[0].len() && (i, j) != (r, c) {
                    total += grid[i][j];
                }
            }
        }
        total
    }

    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let original = board.clone();
        for r in 0..original.len() {
            for c in 0..original[0].len() {
                let n = Self::neighbours(board, r, c);
                if original[r][c] == 1 && !(2..=3).contains(&n) {
                    board[r][c] = 0;
                } else if original[r][c] == 0 && n == 3 {
                    board[r][c] = 1;
                }
            }
        }
    }
}
