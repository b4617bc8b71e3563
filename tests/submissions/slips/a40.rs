impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len() as i32, board[0].len() as i32);
        if m == 1 && n == 1 {
            return;
        }
        let steps = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
        let mut toggle = Vec::new();
        for pos in 0..m * n {
            let (r, c) = (pos / n, pos % n);
            let mut lives = 0;
            for (a, b) in steps.iter() {
                let (x, y) = (r + a, c + b);
                if x < 0 || y < 0 || x >= m || y >= n {
                    break;
                }
                lives += board[x as usize][y as usize];
            }
            let now = board[r as usize][c as usize] == 1;
            let then = lives == 3 || (now && lives == 2);
            if now != then {
                toggle.push((r as usize, c as usize));
            }
        }
        for (r, c) in toggle {
            board[r][c] ^= 1;
        }
    }
}
