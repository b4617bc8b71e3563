impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let w = board[0].len() as isize;
        let flat = board.concat();
        for (k, cell) in board.iter_mut().flatten().enumerate() {
            let n: i32 = [-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1]
                .iter()
                .filter_map(|o| flat.get((k as isize + o) as usize))
                .sum();
            let lives = if *cell == 1 { (2..3).contains(&n) } else { n == 3 };
            *cell = i32::from(lives);
        }
    }
}
