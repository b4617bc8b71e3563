use std::path::PathBuf;

use super::{Status, show};
use crate::exhibit::Topic;
use crate::render::style::{argument, file_name, next};
use crate::support::error::Result;
use crate::support::files;
use crate::{languages, starter};

/// Write a starter solution, or a buggy one to repair
#[derive(clap::Args)]
pub struct Args {
    #[arg(help = format!("Its extension picks the language: {}", languages::extensions()))]
    file: PathBuf,
    /// Write a solution that has this pitfall, with nothing to give it away
    #[arg(long, value_name = "PITFALL")]
    fix: Option<String>,
}

pub fn run(Args { file, fix }: &Args) -> Result<Status> {
    let language = languages::of(file)?;
    let (text, flags) = match fix {
        None => (starter::blank(language), "--watch"),
        Some(id) => (starter::exercise(Topic::find(id)?, language)?, "--watch --hint"),
    };
    files::create(file, &text)?;
    let next = next(format!("life-kata check {} {flags}", argument(file)));
    show(&format!("Wrote {}\n{next}", file_name(file)))
}
