//! A solution at work on one board.

use crate::approaches::next_generation;
use crate::board::Board;
use crate::case::{self, Case};
use crate::check::boards;
use crate::model::Trace;
use crate::pitfalls::Pitfall;
use crate::solution::{Output, Solution};

pub struct Demo {
    pub solution: &'static Solution,
    pub board: Board,
    pub expected: Board,
    pub output: Output,
    /// `None` if the solution has no model, or the board has values that no model describes.
    pub trace: Option<Trace>,
}

impl Demo {
    /// The first generation, cell by cell. Where that cannot be had, the whole case.
    pub fn new(solution: &'static Solution, case: &Case) -> Self {
        match solution.model.filter(|_| case.board.stray().is_none()) {
            Some(model) => Self {
                trace: Some(model.trace(&case.board)),
                ..Self::run(solution, &case.board, 1)
            },
            None => Self::untraced(solution, case),
        }
    }

    pub fn untraced(solution: &'static Solution, case: &Case) -> Self {
        Self::run(solution, &case.board, case.generations)
    }

    /// On the smallest board that a pitfall gets wrong, among those that `check` tries.
    pub fn smallest_failure(pitfall: &'static Pitfall) -> Option<Self> {
        let cases: Vec<Case> = case::built_in().into_iter().flatten().collect();
        let mut questions = boards::questions(&cases, false).into_iter();
        let failed = questions.find(|q| !pitfall.solution.run(&q.board, 1).is(&q.expected))?;
        Some(Self::new(&pitfall.solution, &Case::new(failed.board)))
    }

    fn run(solution: &'static Solution, board: &Board, generations: usize) -> Self {
        Self {
            solution,
            board: board.clone(),
            expected: (0..generations).fold(board.clone(), |board, _| next_generation(&board)),
            output: solution.run(board, generations),
            trace: None,
        }
    }
}
