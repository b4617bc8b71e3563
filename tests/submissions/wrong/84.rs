impl Solution {
    fn neighbors(b: &[Vec<i32>], r: usize, c: usize) -> i32 {
        let mut total = 0;
        for dr in -1..1 {
            for dc in -1..1 {
                if (dr, dc) == (0, 0) { continue; }
                let (x, y) = ((r as i32 + dr) as usize, (c as i32 + dc) as usize);
                total += b.get(x).and_then(|row| row.get(y)).map_or(0, |v| v & 1);
            }
        }
        total
    }

    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        for r in 0..board.len() {
            for c in 0..board[0].len() {
                if let (1, 2) | (_, 3) = (board[r][c], Self::neighbors(board, r, c)) {
                    board[r][c] |= 2;
                }
            }
        }
        board.iter_mut().flatten().for_each(|v| *v >>= 1);
    }
}
