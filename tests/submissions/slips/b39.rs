impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let m = board.len() as isize;
        let n = board[0].len() as isize;
        let flat = board.concat();
        let get = |r: isize, c: isize| {
            if r < 0 || c < 0 || r >= m || c >= n {
                0
            } else {
                flat[(r * m + c) as usize]
            }
        };

        let mut r = 0;
        while r < m {
            let mut c = 0;
            while c < n {
                let s = get(r - 1, c - 1) + get(r - 1, c) + get(r - 1, c + 1)
                    + get(r, c - 1) + get(r, c + 1)
                    + get(r + 1, c - 1) + get(r + 1, c) + get(r + 1, c + 1);
                if s != 2 {
                    board[r as usize][c as usize] = if s == 3 { 1 } else { 0 };
                }
                c += 1;
            }
            r += 1;
        }
    }
}
