use super::{Status, show};
use crate::support::error::{Error, Result};
use crate::{exhibit, render};

const MAX_CELLS: usize = 10_000;

/// Step an approach or a pitfall through a case, cell by cell
#[derive(clap::Args)]
pub struct Args {
    /// board-copy, bit-encoding, rolling-rows, or a pitfall's id
    solution: String,
    /// A case's id or file [default: the worked example, or the pitfall's own case]
    case: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let (solution, own_case) = exhibit::find_solution(&args.solution)?;
    let name = args.case.as_ref().unwrap_or(&own_case);
    let case = exhibit::load_case(name)?;
    if case.board.area() > MAX_CELLS {
        let problem = "past the limit of 10,000 cells for a trace";
        return Err(Error::new(problem, "Trace a smaller case.").within(name));
    }
    show(&render::trace::trace(&exhibit::Demo::new(solution, &case), &case))
}
