//! The material for teaching. Solutions are run here, so that rendering is handed finished data.

mod demo;
mod listing;
pub mod page;
mod topic;

pub use demo::Demo;
pub use listing::Listing;
pub use topic::Topic;

use std::path::Path;

use crate::approaches::APPROACHES;
use crate::case::{self, Case};
use crate::pitfalls::PITFALLS;
use crate::solution::Solution;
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
        let remedy = nearest + "`life-kata explain` lists them all.";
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
