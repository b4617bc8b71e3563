use std::path::PathBuf;

use super::{Status, print, print_error, print_note};
use crate::case::{self, Entry};
use crate::error::Result;
use crate::harness::{self, Outcome};
use crate::render::style::spaced;
use crate::render::{json, outcome};

/// Run cases against every approach, and against the pitfalls that they list
#[derive(clap::Args)]
pub struct Args {
    /// Case files or folders [default: ./cases if present, else the built-in cases]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let (mut outcomes, mut errors) = (Vec::new(), Vec::new());
    for entry in entries(args)? {
        match entry {
            Ok(case) => outcomes.push(harness::run(case)),
            Err(error) => errors.push(error),
        }
    }
    if args.json {
        print(&json::run(&outcomes, &errors))?;
    } else if !outcomes.is_empty() {
        let failures = outcomes.iter().filter_map(outcome::failure);
        print(&spaced(failures.chain([outcome::summary(&outcomes, errors.len())])))?;
    }
    errors.iter().for_each(print_error);
    Ok(Status::of(outcomes.iter().all(Outcome::passed), &errors))
}

fn entries(args: &Args) -> Result<Vec<Entry>> {
    if !args.paths.is_empty() {
        return Ok(case::load(&args.paths));
    }
    let (which, entries) = match case::local_folder() {
        Some(folder) => ("Running the cases in ./cases", case::load([folder])),
        None => ("Running the built-in cases", case::built_in()),
    };
    if args.json {
        print_note(which);
    } else {
        print(&format!("{which}\n\n"))?;
    }
    Ok(entries)
}
