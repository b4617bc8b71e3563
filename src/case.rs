//! Case files: the YAML format, where they are found, and their limits.
//!
//! This module is the only user of `serde_yaml`.

mod bounds;
mod discover;
mod document;
mod field;
pub mod pattern;
mod rows;
#[cfg(test)]
mod tests;
mod tidy;
mod tree;
mod write;

pub use discover::{Entry, built_in, built_in_and, is_case_file, load, load_file, local_folder};
pub use write::{check_new_path, create};

use crate::board::Board;
use crate::pitfalls::Pitfall;
use crate::support::error::{Error, Result};

#[derive(Clone)]
pub struct Case {
    /// The path under the cases folder, without the extension.
    pub id: String,
    pub name: Option<String>,
    pub about: Option<String>,
    pub board: Board,
    /// If absent, the approaches must agree, and the snapshot is the record.
    pub expected: Option<Board>,
    pub generations: usize,
    /// These pitfalls must get the case wrong.
    pub exposes: Vec<&'static Pitfall>,
    /// Allows cells other than 0 and 1. Only board-copy is then judged.
    pub any_values: bool,
}

impl Case {
    pub fn new(board: Board) -> Self {
        Self {
            id: String::new(),
            name: None,
            about: None,
            board,
            expected: None,
            generations: 1,
            exposes: Vec::new(),
            any_values: false,
        }
    }

    /// Reads the text of a case file. The case has no id yet.
    pub fn parse(text: &str) -> Result<Self> {
        document::read(text)
    }

    /// The id as a file name, which has no room for `/`.
    pub fn snapshot_name(&self) -> String {
        self.id.replace('/', "__")
    }
}

/// Reads a board on its own, in any spelling that may follow `board:` in a case file.
pub fn parse_board(text: &str) -> Result<Board> {
    // LeetCode's examples read `Input: board = [[0,1],[1,1]]`.
    let text = text.split_once("board =").map_or(text, |(_, board)| board).trim_end();
    let is_yaml = text.trim_start().starts_with(['[', '-', '|', '"', '\'']);
    // Indented, no line of the text can be taken for another key.
    let yaml = if is_yaml {
        format!("board:\n{}", textwrap::indent(text, "  "))
    } else {
        let rows: Vec<&str> = text.split(['\n', '\r']).map(str::trim).collect();
        format!("board: |\n{}", textwrap::indent(&rows.join("\n"), "  "))
    };
    let case = Case::parse(&yaml).map_err(Error::without_place)?;
    Ok(case.board)
}
