impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let rows = board.len() as i32;
        let cols = board[0].len() as i32;
        let mut next = board.clone();

        for r in 0..rows {
            for c in 0..cols {
                let mut count = 0;
                for dr in -1..1 {
                    for dc in -1..1 {
                        let (nr, nc) = (r + dr, c + dc);
                        if (dr, dc) != (0, 0) && nr >= 0 && nr < rows && nc >= 0 && nc < cols {
                            count += board[nr as usize][nc as usize];
                        }
                    }
                }
                next[r as usize][c as usize] = match (board[r as usize][c as usize], count) {
                    (1, 2) | (_, 3) => 1,
                    _ => 0,
                };
            }
        }
        *board = next;
    }
}
