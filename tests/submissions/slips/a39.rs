impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (m, n) = (board.len(), board[0].len());
        for i in 0..m {
            for j in 0..n {
                // 3x3 block, centre included
                let block: i32 = board[i.saturating_sub(1)..m.min(i + 2)]
                    .iter()
                    .flat_map(|row| &row[j.saturating_sub(1)..n.min(j + 2)])
                    .map(|v| v % 2)
                    .sum();
                if block == 3 || (block == 4 && board[i][j] == 1) {
                    board[i][j] += 2;
                }
            }
        }
        board.iter_mut().flatten().for_each(|v| *v %= 2);
    }
}
