//! The material for a lesson: which board shows a pitfall, and how its code differs.

use std::path::Path;

use similar::{ChangeTag, DiffOp, TextDiff};

use crate::approaches::APPROACHES;
use crate::case::{self, Case};
use crate::check::{Question, boards};
use crate::model::Trace;
use crate::pitfalls::{PITFALLS, Pitfall};
use crate::solution::{Output, Solution};
use crate::support::error::{Error, Result};
use crate::support::text::{quoted, suggestion};

pub const WORKED_EXAMPLE: &str = "examples/worked";

/// An approach or a pitfall, and the id of the case that shows it best.
pub fn find_solution(id: &str) -> Result<(&'static Solution, String)> {
    let approaches =
        APPROACHES.iter().map(|approach| (&approach.solution, WORKED_EXAMPLE.to_owned()));
    let all =
        approaches.chain(PITFALLS.iter().map(|pitfall| (&pitfall.solution, pitfall.case_id())));
    all.clone().find(|(solution, _)| solution.id == id).ok_or_else(|| {
        let nearest = suggestion(id, all.map(|(solution, _)| solution.id));
        let remedy = nearest + "Give an id such as board-copy, or one from `life-kata explain`.";
        Error::new(format!("no approach or pitfall is called {}", quoted(id)), remedy)
    })
}

/// A case file, or the id of a built-in case or of one under `./cases`.
pub fn load_case(name: &str) -> Result<Case> {
    let path = Path::new(name);
    if path.is_file() || case::is_case_file(path) {
        return case::load_file(path);
    }
    // A bad file under ./cases matters only if the id is not found: it may be the one meant.
    let local = case::load(case::local_folder());
    let cases: Vec<Case> =
        local.iter().flatten().cloned().chain(case::built_in().into_iter().flatten()).collect();
    find_case(&cases, name)
        .cloned()
        .map_err(|unknown| local.into_iter().find_map(Result::err).unwrap_or(unknown))
}

pub fn find_case<'a>(cases: &'a [Case], id: &str) -> Result<&'a Case> {
    cases.iter().find(|case| case.id == id).ok_or_else(|| {
        let nearest = suggestion(id, cases.iter().map(|case| case.id.as_str()));
        Error::new(
            format!("no case has the id {}", quoted(id)),
            nearest + "`life-kata run --json` lists the ids.",
        )
    })
}

/// `None` if the solution has no model, or the board has values that no model describes.
pub fn trace(solution: &Solution, case: &Case) -> Option<Trace> {
    let model = solution.model.filter(|_| case.board.stray().is_none())?;
    Some(model.trace(&case.board))
}

/// The smallest board that a pitfall gets wrong, among those that `check` tries.
pub fn smallest_failure(pitfall: &Pitfall) -> Option<(Question, Output)> {
    let cases: Vec<Case> = case::built_in().into_iter().flatten().collect();
    boards::questions(&cases, false).into_iter().find_map(|question| {
        let output = pitfall.solution.run(&question.board, 1);
        (!output.is(&question.expected)).then_some((question, output))
    })
}

/// The real difference from the pitfall's approach, in hunks of signed lines.
pub fn diff(pitfall: &Pitfall) -> Vec<Vec<(ChangeTag, String)>> {
    // The first comment says what is left of the method, and is no part of the edit.
    let code = |solution: &Solution| solution.source.split_once("\n\n").unwrap_or_default().1;
    let diff = TextDiff::from_lines(code(&pitfall.based_on.solution), code(&pitfall.solution));
    let hunk = |group: &Vec<DiffOp>| {
        let changes = || group.iter().flat_map(|op| diff.iter_changes(op));
        let code = textwrap::dedent(&changes().map(|change| change.value()).collect::<String>());
        let lines = changes().zip(code.lines());
        lines.map(|(change, line)| (change.tag(), line.to_owned())).collect()
    };
    diff.grouped_ops(2).iter().map(hunk).collect()
}
