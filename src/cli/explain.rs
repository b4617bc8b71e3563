use super::{Status, show};
use crate::approaches::APPROACHES;
use crate::pitfalls::Pitfall;
use crate::render::explain;
use crate::support::error::{Error, Result};

/// List the pitfalls, or teach one
#[derive(clap::Args)]
pub struct Args {
    /// A pitfall's id, such as same-board
    pitfall: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    show(&match &args.pitfall {
        Some(id) if APPROACHES.iter().any(|approach| approach.solution.id == id) => {
            let remedy = format!("See it run with `life-kata trace {id}`.");
            return Err(Error::new(format!("{id} is a right solution, not a pitfall"), remedy));
        }
        Some(id) => explain::lesson(Pitfall::find(id)?),
        None => explain::list(),
    })
}
