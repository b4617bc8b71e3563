// Included at the end of the solution's file, where its private items can be reached.

use crate::supplied::*;

/// A method in `impl Solution` takes precedence over the trait's, which calls a bare function.
pub fn call_solution(board: &mut Vec<Vec<i32>>) -> Box<dyn std::any::Any> {
    trait Bare {
        fn game_of_life(board: &mut Vec<Vec<i32>>) -> Box<dyn std::any::Any> {
            Box::new(game_of_life(board))
        }
    }
    impl Bare for Solution {}
    Box::new(Solution::game_of_life(board))
}
