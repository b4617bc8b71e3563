impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let rows = board.len() as i32;
        let cols = board[0].len() as i32;
        let mut next = vec![vec![0; cols as usize]; rows as usize];
        for r in 0..rows {
            for c in 0..cols {
                let count = (-1..1)
                    .flat_map(|dr| (-1..1).map(move |dc| (r + dr, c + dc)))
                    .filter(|&p| p != (r, c))
                    .filter(|&(y, x)| y >= 0 && y < rows && x >= 0 && x < cols)
                    .filter(|&(y, x)| board[y as usize][x as usize] == 1)
                    .count();
                let alive = board[r as usize][c as usize] == 1;
                next[r as usize][c as usize] = (count == 3 || (alive && count == 2)) as i32;
            }
        }
        *board = next;
    }
}
