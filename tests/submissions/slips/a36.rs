impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let h = board.len();
        let w = board[0].len();
        let mut out = vec![vec![0; w]; h];
        for y in 0..h {
            for x in 0..w {
                let mut n = 0;
                for yy in [y.saturating_sub(1), y, (y + 1).min(h - 1)] {
                    for xx in [x.saturating_sub(1), x, (x + 1).min(w - 1)] {
                        if yy != y || xx != x {
                            n += board[yy][xx];
                        }
                    }
                }
                if n == 3 || (n == 2 && board[y][x] == 1) {
                    out[y][x] = 1;
                }
            }
        }
        std::mem::swap(board, &mut out);
    }
}
