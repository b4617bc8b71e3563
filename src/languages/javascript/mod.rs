//! JavaScript, through Node.js.

mod references;
mod syntax;

use super::language::{Language, Wording};
use crate::runner::Tool;

#[rustfmt::skip]
pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    comment: "//",
    starter: include_str!("starter.js"),
    signature: "var gameOfLife = function (board)",
    toolchain: "Node.js 18 or later",
    file: "solution.js",
    adapt: |source| source,
    driver: &[("driver.cjs", include_str!("driver.cjs"))],
    compile: None,
    run: Tool::new(&["node", "--max-old-space-size=256", "{}/driver.cjs"]),
    runs_before_driver: false,
    locate_crash: |_, _| None,
    measured_side: None,
    syntax: &syntax::SYNTAX,
    references: &references::REFERENCES,
    wording: Wording {
        bad_index: &["properties of undefined"],
        out_of_room: &[
            "out of memory", "allocation failed", "bad_alloc", "Invalid array length", "EFBIG",
        ],
        ..Wording::NONE
    },
};
