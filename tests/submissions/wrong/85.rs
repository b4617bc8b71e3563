use std::collections::HashMap;

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let mut counts: HashMap<(usize, usize), u8> = HashMap::new();
        for (i, row) in board.iter().enumerate() {
            for (j, _) in row.iter().enumerate().filter(|(_, v)| **v == 1) {
                for k in (0..9).filter(|&k| k != 4) {
                    *counts.entry((i + k / 3, j + k % 3)).or_default() += 1;
                }
            }
        }
        for (i, row) in board.iter_mut().enumerate() {
            for (j, cell) in row.iter_mut().enumerate() {
                *cell = match (*cell, counts.get(&(i + 1, j + 1)).copied().unwrap_or(0)) {
                    (1, 2..=3) => 1,
                    (0, k) if k >= 2 => 1,
                    _ => 0,
                };
            }
        }
    }
}
