use std::path::{Path, PathBuf};

use super::{Status, show};
use crate::case::{self, Case, pattern};
use crate::render::style::{argument, file_name, next};
use crate::support::error::Result;

/// Write a case from a pasted board, or from a pattern file
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct Args {
    /// The case to write, such as cases/patterns/glider.yaml
    #[arg(value_name = "FILE.yaml")]
    file: PathBuf,
    /// A board in any spelling that a case file takes, such as a paste from LeetCode
    #[arg(long, value_name = "TEXT", group = "source", allow_hyphen_values = true)]
    board: Option<String>,
    /// An .rle or .cells file
    #[arg(long, value_name = "PATTERN", group = "source")]
    from: Option<PathBuf>,
    /// Dead cells to add on every side
    #[arg(long, value_name = "N", default_value_t = 0)]
    pad: usize,
    /// How many generations the case runs
    #[arg(long, value_name = "N", default_value_t = 1)]
    generations: usize,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut case = match &args.from {
        Some(path) => pattern::import(path)?,
        None => {
            let text = args.board.as_deref().unwrap_or_default();
            Case::new(case::parse_board(text).map_err(|error| error.within("--board"))?)
        }
    };
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    case.name.get_or_insert(stem.into_owned());
    case.board = pattern::padded(&case.board, args.pad)?;
    case.generations = args.generations;
    case::create(&args.file, &case)?;

    let has_snapshots = args.file.starts_with("cases") && Path::new("tests/snapshots").is_dir();
    let (advice, command) = if has_snapshots {
        (", or let the snapshot be the record", "cargo insta test --review".to_owned())
    } else {
        (" to pin the result", format!("life-kata run {}", argument(&args.file)))
    };
    let (name, size) = (file_name(&args.file), case.board.size());
    show(&format!("Wrote {name}, with a {size} board. Add `expected`{advice}.\n{}", next(command)))
}
