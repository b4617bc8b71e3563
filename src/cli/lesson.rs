use std::fs;
use std::path::{Path, PathBuf};

use super::{Status, print_note, show};
use crate::render::page;
use crate::render::style::file_name;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::visible;
use crate::{case, harness};

/// Write the lesson page: one HTML file that works offline
#[derive(clap::Args)]
pub struct Args {
    /// The page to write. An earlier lesson page there is replaced
    #[arg(value_name = "FILE.html")]
    file: PathBuf,
    /// Add these cases to the page's table [default: ./cases if present]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
}

pub fn run(Args { file, cases }: &Args) -> Result<Status> {
    check_path(file)?;
    let built_in: Vec<_> = case::built_in().into_iter().collect::<Result<_>>()?;
    let mut case_runs: Vec<_> =
        case::built_in_and(cases.as_deref())?.into_iter().map(harness::run).collect();
    // A teacher's own cases lead the table.
    case_runs.sort_by_key(|case_run| built_in.iter().any(|case| case.id == case_run.case.id));
    for failed in case_runs.iter().filter(|case_run| !case_run.passed()) {
        let id = visible(&failed.case.id);
        print_note(&format!(
            "warning: {id} fails `life-kata run`. The page goes by the rules, not by its file."
        ));
    }
    let page = page::page(&built_in, &case_runs)?;
    files::create_parent(file)?;
    fs::write(file, page).map_err(|error| Error::io(file, &error))?;
    show(&format!("Wrote {}. Open it in a browser.\n", file_name(file)))
}

fn check_path(file: &Path) -> Result<()> {
    let old = fs::read(file).unwrap_or_default();
    let problem = if !matches!(files::extension(file).as_str(), "html" | "htm") {
        "not a name for a web page"
    } else if !old.is_empty() && !files::decode(&old).contains(page::SIGNATURE) {
        "already exists and is not a lesson page, so it will not be overwritten"
    } else {
        return Ok(());
    };
    Err(Error::new(problem, "Choose another name, such as `lesson.html`.").in_file(file))
}
