impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        // 2 = live to dead, 3 = dead to live
        let dirs = vec![(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        let (m, n) = (board.len(), board[0].len());
        for i in 0..m {
            for j in 0..n {
                let mut cnt = 0;
                for &(di, dj) in dirs.iter() {
                    let x = (i as i32 + di) as usize;
                    let y = (i as i32 + dj) as usize;
                    if x < m && y < n && (board[x][y] == 1 || board[x][y] == 3) {
                        cnt += 1;
                    }
                }
                if board[i][j] == 1 && (cnt < 2 || cnt > 3) {
                    board[i][j] = 2;
                } else if board[i][j] == 0 && cnt == 3 {
                    board[i][j] = 3;
                }
            }
        }
        for i in 0..m {
            for j in 0..n {
                board[i][j] %= 2;
            }
        }
    }
}
