#![allow(clippy::needless_range_loop)]

struct Solution;

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len(), board[0].len());
        for i in 0..m {
            for j in 0..n {
                let mut s = 0;
                for x in i.saturating_sub(1)..m.min(i + 2) {
                    for y in j.saturating_sub(1)..n.min(j + 2) {
                        s += board[x][y] & 1;
                    }
                }
                if s == 3 || s - board[i][j] == 3 {
                    board[i][j] |= 2;
                }
            }
        }
        board.iter_mut().flatten().for_each(|v| *v >>= 1);
    }
}

fn main() {
    let mut board = vec![vec![1, 1], vec![1, 0]];
    Solution::game_of_life(&mut board);
    println!("{:?}", board);
}
