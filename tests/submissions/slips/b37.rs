impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let before = board.clone();
        let (m, n) = (before.len(), before[0].len());
        for i in 0..m {
            for j in 0..n {
                let mut alive = 0;
                for x in [i.wrapping_sub(1), i, i + 1] {
                    for y in [j.wrapping_sub(1), j, j + 1] {
                        if x < m && y < n && !(x == i && y == j) {
                            let alive = alive + before[x][y];
                        }
                    }
                }
                board[i][j] = match alive {
                    3 => 1,
                    2 => before[i][j],
                    _ => 0,
                };
            }
        }
    }
}
