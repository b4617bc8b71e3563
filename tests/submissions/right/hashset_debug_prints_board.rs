use std::collections::HashSet;

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let mut live = HashSet::new();
        for (i, row) in board.iter().enumerate() {
            for (j, &v) in row.iter().enumerate() {
                if v == 1 {
                    live.insert((i + 1, j + 1));
                }
            }
        }
        println!("{} live cells", live.len());
        for (i, row) in board.iter_mut().enumerate() {
            for (j, v) in row.iter_mut().enumerate() {
                let k = (0..9).filter(|&k| k != 4 && live.contains(&(i + k / 3, j + k % 3))).count();
                *v = (k == 3 || (k == 2 && *v == 1)) as i32;
            }
        }
    }
}
