impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let dr = [-1, -1, -1, 0, 0, 1, 1, 1];
        let dc = [-1, 0, 1, -1, 1, -1, 0, 1];
        let copy = board.to_vec();
        let h = copy.len();
        let w = copy[0].len();
        for i in 0..h {
            for j in 0..w {
                let mut total = 0;
                let mut k = 0;
                while k < 8 {
                    let r = i as i32 + dr[k];
                    let c = j as i32 + dc[k];
                    if r < 0 || c < 0 || r >= h as i32 || c >= w as i32 {
                        continue;
                    }
                    total += copy[r as usize][c as usize];
                    k += 1;
                }
                if total == 3 {
                    board[i][j] = 1;
                } else if total != 2 {
                    board[i][j] = 0;
                }
            }
        }
    }
}
