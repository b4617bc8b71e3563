use super::{Status, show};
use crate::error::Result;
use crate::pitfalls::Pitfall;
use crate::render::explain;

/// List the pitfalls, or teach one
#[derive(clap::Args)]
pub struct Args {
    /// A pitfall's id, such as same-board
    pitfall: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    show(&match &args.pitfall {
        Some(id) => explain::lesson(Pitfall::find(id)?),
        None => explain::list(),
    })
}
