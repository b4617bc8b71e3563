//! Remember only the old row above, and count by adding up three column sums.
//!
//! The inner loops walk slices without a branch, so the compiler vectorizes them.

pub fn game_of_life(board: &mut [Vec<i32>]) {
    let cols = board.first().map_or(0, Vec::len);
    let dead_row = vec![0; cols];
    let mut above = vec![0; cols];
    // A zero at each end stands for the dead cells past the left and right edges.
    let mut sums = vec![0; cols + 2];

    let mut remaining = board;
    while let [row, rest @ ..] = remaining {
        let below = rest.first().unwrap_or(&dead_row);
        sum_columns(&mut sums[1..], &mut above, row, below);
        step_row(row, &sums);
        remaining = rest;
    }
}

/// Also saves `row` in `above`, since it is about to be overwritten.
fn sum_columns(sums: &mut [i32], above: &mut [i32], row: &[i32], below: &[i32]) {
    for (((sum, above), &cell), &below) in sums.iter_mut().zip(above).zip(row).zip(below) {
        *sum = *above + cell + below;
        *above = cell;
    }
}

fn step_row(row: &mut [i32], sums: &[i32]) {
    for (cell, three) in row.iter_mut().zip(sums.windows(3)) {
        let neighbors = three[0] + three[1] + three[2] - *cell;
        // Being alive turns a count of 2 into 3, and changes no other count into 3.
        *cell = i32::from((neighbors | *cell) == 3);
    }
}
