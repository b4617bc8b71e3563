//! Write your solution here, and run `cargo practice`. docs/cases.md has the details.

/// Moves the board to its next generation. 1 is alive and 0 is dead.
pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    // Your code goes here.
}
