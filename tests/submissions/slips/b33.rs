impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let (h, w) = (board.len(), board[0].len());
        let step = |y: usize, x: usize| -> i32 {
            let around = (y.saturating_sub(1)..h.min(y + 2))
                .flat_map(|a| (x.saturating_sub(1)..w.min(x + 2)).map(move |b| (a, b)))
                .filter(|&(a, b)| (a, b) != (y, x) && board[a][b] == 1)
                .count();
            match around {
                2 => board[y][x],
                3 => 1,
                _ => 0,
            }
        };
        let next: Vec<Vec<i32>> = (0..h).map(|y| (0..w).map(|x| step(y, x)).collect()).collect();
        let board = next;
    }
}
