use std::path::PathBuf;

use super::{Status, print, print_error, print_note};
use crate::case::{self, Entry};
use crate::harness::{self, CaseRun};
use crate::render::style::spaced;
use crate::render::{case_run, json};
use crate::support::error::Result;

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
    let (mut case_runs, mut errors) = (Vec::new(), Vec::new());
    for entry in entries(args)? {
        match entry {
            Ok(case) => case_runs.push(harness::run(case)),
            Err(error) => errors.push(error),
        }
    }
    if args.json {
        print(&json::run(&case_runs, &errors))?;
    } else if !case_runs.is_empty() {
        let failures = case_runs.iter().filter_map(case_run::failure);
        print(&spaced(failures.chain([case_run::summary(&case_runs, errors.len())])))?;
    }
    errors.iter().for_each(print_error);
    Ok(Status::of(case_runs.iter().all(CaseRun::passed), &errors))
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
