use std::path::PathBuf;

use super::{Status, show};
use crate::languages::{self, RUST};
use crate::pitfalls::Pitfall;
use crate::render::style::{argument, file_name, next};
use crate::starter;
use crate::support::error::{Error, Result};
use crate::support::files;

/// Write a starter solution, or a buggy one to repair
#[derive(clap::Args)]
pub struct Args {
    #[arg(help = format!("Its extension picks the language: {}", languages::extensions()))]
    file: PathBuf,
    /// Write a Rust solution that has this pitfall, with nothing to give it away
    #[arg(long, value_name = "PITFALL")]
    fix: Option<String>,
}

pub fn run(Args { file, fix }: &Args) -> Result<Status> {
    let language = languages::of(file)?;
    let (text, flags) = match fix {
        None => (starter::blank(language), "--watch"),
        Some(id) if language.name == RUST.name => {
            (starter::exercise(Pitfall::find(id)?), "--watch --hint")
        }
        Some(_) => {
            let remedy = "Choose a name that ends in `.rs`.";
            return Err(Error::new("--fix exercises are in Rust", remedy).in_file(file));
        }
    };
    files::create(file, &text)?;
    let next = next(format!("life-kata check {} {flags}", argument(file)));
    show(&format!("Wrote {}\n{next}", file_name(file)))
}
