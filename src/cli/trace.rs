use std::path::Path;
use std::time::Duration;

use super::{Status, print, show};
use crate::board::Board;
use crate::case::{self, Case};
use crate::check::{Judge, Submission, Verdict, replay};
use crate::exhibit::{self, Demo, WORKED_EXAMPLE};
use crate::support::error::{Error, Result};
use crate::{languages, render, runner};

const MAX_CELLS: usize = 10_000;
const TIMEOUT: Duration = Duration::from_secs(5);

/// Step your own solution, an approach or a pitfall through a board, cell by cell
#[derive(clap::Args)]
pub struct Args {
    /// A solution's file, or an id from `life-kata explain`
    solution: String,
    /// A case's id or file [default: a board that it gets wrong, or else the worked example]
    case: Option<String>,
    /// A board in any spelling that a case file takes, in place of a case
    #[arg(long, value_name = "TEXT", conflicts_with = "case", allow_hyphen_values = true)]
    board: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let given = match (&args.case, &args.board) {
        (Some(name), _) => Some(exhibit::load_case(name)?),
        (_, Some(text)) => {
            let board = case::parse_board(text).map_err(|error| error.within("--board"))?;
            Some(Case { id: "your board".to_owned(), ..Case::new(board) })
        }
        (None, None) => None,
    };
    let path = Path::new(&args.solution);
    if languages::of(path).is_ok() || path.is_file() {
        return own_code(&Submission::read(path)?, given.map(|case| case.board));
    }
    let (solution, own_case) = exhibit::find_solution(&args.solution)?;
    let case = given.map_or_else(|| exhibit::load_case(&own_case), Ok)?;
    if case.board.area() > MAX_CELLS {
        let problem = "past the limit of 10,000 cells for a trace";
        return Err(Error::new(problem, "Trace a smaller case.").within(&case.id));
    }
    show(&render::trace::trace(&Demo::new(solution, &case), &case))
}

fn own_code(submission: &Submission, given: Option<Board>) -> Result<Status> {
    if given.as_ref().is_some_and(|board| !board.fits_problem()) {
        let remedy = "Give a board of 0s and 1s, with 1 to 25 cells a side.";
        return Err(Error::new("this board lies outside the problem's limits", remedy));
    }
    runner::catch_interrupts()?;
    let report =
        Judge::new(case::discover::built_in_and(None)?, false, false, TIMEOUT).judge(submission);
    if runner::is_interrupted() {
        return Ok(Status::Interrupted);
    }
    let report = report?;
    let board = match (given, &report.verdict) {
        (Some(board), _) => board,
        (None, Verdict::Failed(smallest)) => smallest.question.board.clone(),
        (None, _) => exhibit::load_case(WORKED_EXAMPLE)?.board,
    };
    match replay::on_board(&report.submission, &board, TIMEOUT) {
        _ if runner::is_interrupted() => Ok(Status::Interrupted),
        Some((output, replay)) => show(&render::replay::trace(
            &report.submission,
            &board.into(),
            &output,
            replay.as_ref(),
        )),
        // It does not compile, or holds no solution.
        None => print(&render::verdict::full(&report, false)).map(|_| Status::Failed),
    }
}
