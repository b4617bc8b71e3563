use std::cmp::{max, min};

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let m = board.len() as i32;
        let n = board[0].len() as i32;
        let copy = board.to_vec();
        for i in 0..m {
            for j in 0..n {
                let me = copy[i as usize][j as usize];
                let mut cnt = -me;
                for r in max(0, i - 1)..=min(m, i + 1) {
                    for c in max(0, j - 1)..=min(n - 1, j + 1) {
                        cnt += copy[r as usize][c as usize];
                    }
                }
                board[i as usize][j as usize] = (cnt == 3 || (cnt == 2 && me == 1)) as i32;
            }
        }
    }
}
