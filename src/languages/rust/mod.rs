//! Rust, through `rustc`.

mod references;
mod syntax;

use super::language::{Language, NATIVE_SIDE, Wording};
use crate::runner::Tool;

#[rustfmt::skip]
pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    comment: "//",
    starter: include_str!("starter.rs"),
    signature: "fn game_of_life(board: &mut Vec<Vec<i32>>)",
    toolchain: "Rust (https://rustup.rs)",
    file: "solution.rs",
    adapt: |source| source + "\ninclude!(\"glue.rs\");\n",
    driver: &[
        ("driver.rs", include_str!("driver.rs")),
        ("glue.rs", include_str!("glue.rs")),
        ("heap.rs", include_str!("../../support/heap.rs")),
    ],
    // Overflow wraps, as it does on LeetCode, where some solutions rely on it.
    compile: Some(Tool::new(&[
        "rustc", "driver.rs", "-o", "solution.exe", "--edition=2021", "--cap-lints=allow",
        "-Cdebug-assertions=off", "-Cstrip=symbols",
    ])),
    run: Tool::new(&["{}/solution.exe"]),
    runs_before_driver: true,
    locate_crash: |_, _| None,
    measured_side: Some(NATIVE_SIDE),
    syntax: &syntax::SYNTAX,
    references: &references::REFERENCES,
    wording: Wording {
        bad_index: &["index out of bounds", "out of range for slice", "slice index starts at"],
        out_of_room: &["memory allocation of"],
        bad_link: &["undefined"],
        bad_call: &["glue.rs"],
        ..Wording::NONE
    },
};
