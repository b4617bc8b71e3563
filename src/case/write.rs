//! Writing a case as a person would.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::Case;
use super::bounds::check_work;
use crate::board::Board;
use crate::support::error::{Error, Result};
use crate::support::files;

/// Whether a case could be written here, and `cargo test` would then find it.
pub fn check_new_path(path: &Path) -> Result<()> {
    let is_yaml = path.extension().is_some_and(|e| e == "yaml" || e == "yml");
    if !is_yaml || files::is_hidden(path) {
        let remedy = "Choose a name such as `cases/mine.yaml`.";
        return Err(Error::new("not a name for a case file", remedy).in_file(path));
    }
    for twin in ["yaml", "yml"].map(|extension| path.with_extension(extension)) {
        if twin.symlink_metadata().is_ok() {
            return Err(Error::io(&twin, &io::ErrorKind::AlreadyExists.into()));
        }
    }
    Ok(())
}

/// Writes a new case file. The boards must hold only 0 and 1.
pub fn create(path: &Path, case: &Case) -> Result<()> {
    check_new_path(path)?;
    check_work(case.board.area(), case.generations)?;
    files::create(path, &to_yaml(case))
}

pub fn to_yaml(case: &Case) -> String {
    let mut yaml = String::new();
    for (key, text) in [("name", &case.name), ("about", &case.about)] {
        if let Some(text) = text {
            let quoted = serde_yaml::to_string(&BTreeMap::from([(key, text)]));
            yaml += &quoted.expect("text can always be written");
        }
    }
    yaml += &block("board", &case.board);
    if let Some(expected) = &case.expected {
        yaml += &block("expected", expected);
    }
    if case.generations != 1 {
        yaml += &format!("generations: {}\n", case.generations);
    }
    if !case.exposes.is_empty() {
        let ids: Vec<&str> = case.exposes.iter().map(|pitfall| pitfall.id()).collect();
        yaml += &format!("exposes: [{}]\n", ids.join(", "));
    }
    yaml
}

fn block(key: &str, board: &Board) -> String {
    if board.area() == 0 {
        return format!("{key}: []\n");
    }
    let rows: String = board.picture().map(|row| format!("  {row}\n")).collect();
    format!("{key}: |\n{rows}")
}
