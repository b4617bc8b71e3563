//! 289. Game of Life

pub fn game_of_life(board: &mut [Vec<i32>]) {
    let n = board[0].len();
    let (mut above, mut col) = (vec![0; n], vec![0; n + 2]);
    for i in 0..board.len() {
        for j in 0..n {
            col[j + 1] = above[j] + board[i][j] + board.get(i + 1).map_or(0, |r| r[j]);
        }
        above.copy_from_slice(&board[i]);
        for (cell, w) in board[i].iter_mut().zip(col.windows(3)) {
            let s: i32 = w.iter().sum();
            *cell = (s == 3 || s - *cell == 3) as i32;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn block() {
        let mut b = vec![vec![1, 1], vec![1, 0]];
        super::game_of_life(&mut b);
        assert_eq!(b, [[1, 1], [1, 1]]);
    }
}
