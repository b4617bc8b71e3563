impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let m = board.len();
        let n = board[0].len();
        let mut counts = vec![vec![0; m]; n];

        for i in 0..m {
            for j in 0..n {
                let (up, down, left, right) = (i > 0, i + 1 < m, j > 0, j + 1 < n);
                let mut s = 0;
                if up { s += board[i - 1][j]; }
                if down { s += board[i + 1][j]; }
                if left { s += board[i][j - 1]; }
                if right { s += board[i][j + 1]; }
                if up && left { s += board[i - 1][j - 1]; }
                if up && right { s += board[i - 1][j + 1]; }
                if down && left { s += board[i + 1][j - 1]; }
                if down && right { s += board[i + 1][j + 1]; }
                counts[i][j] = s;
            }
        }

        for i in 0..m {
            for j in 0..n {
                if board[i][j] == 1 {
                    if counts[i][j] < 2 || counts[i][j] >= 3 {
                        board[i][j] = 0;
                    }
                } else if counts[i][j] == 3 {
                    board[i][j] = 1;
                }
            }
        }
    }
}
