use std::collections::HashSet;

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        let mut live = HashSet::new();
        for (i, row) in board.iter().enumerate() {
            for (j, &v) in row.iter().enumerate() {
                if v == 1 {
                    live.insert((i as i32, j as i32));
                }
            }
        }
        for (i, row) in board.iter_mut().enumerate() {
            for (j, v) in row.iter_mut().enumerate() {
                let k = dirs
                    .iter()
                    .filter(|(a, b)| live.contains(&(i as i32 + a, j as i32 + b)))
                    .count();
                if k == 3 {
                    *v = 1;
                } else if k != 2 {
                    *v = 0;
                }
            }
        }
    }
}
