//! Python 3.

mod references;
mod syntax;

use super::language::{Language, Wording};
use crate::runner::Tool;

#[rustfmt::skip]
pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    comment: "#",
    starter: include_str!("starter.py"),
    signature: "def gameOfLife(self, board)",
    toolchain: "Python 3.9 or later",
    file: "solution.py",
    adapt: |source| source,
    driver: &[("driver.py", include_str!("driver.py"))],
    compile: None,
    run: Tool {
        words: &["python3", "-Xutf8", "{}/driver.py"],
        // The same order of sets on every run, and no NumPy threads to fill the memory.
        environment: &[("PYTHONHASHSEED", "0"), ("OMP_NUM_THREADS", "1")],
    },
    runs_before_driver: false,
    locate_crash: |_, _| None,
    // Short, since tracing slows every allocation.
    measured_side: Some(40),
    syntax: &syntax::SYNTAX,
    references: &references::REFERENCES,
    wording: Wording {
        bad_index: &["IndexError", "KeyError: (-1, ", "KeyError: (0, -1)"],
        out_of_room: &["MemoryError"],
        ..Wording::NONE
    },
};
