impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let g = board.to_vec();
        for i in 0..g.len() {
            let (u, d) = (i.saturating_sub(1), (i + 1).min(g.len() - 1));
            for j in 0..g[i].len() {
                let (l, r) = (j.saturating_sub(1), (j + 1).min(g[i].len() - 1));
                let s = g[u][l] + g[u][j] + g[u][r] + g[i][l] + g[i][r] + g[d][l] + g[d][j] + g[d][r];
                if s == 3 {
                    board[i][j] = 1;
                } else if s != 2 {
                    board[i][j] = 0;
                }
            }
        }
    }
}
