//! C++, through GCC or clang.

mod references;
mod syntax;

use std::time::Duration;

use super::language::{Language, NATIVE_SIDE, Wording};
use crate::runner::{Build, Tool};

#[rustfmt::skip]
pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    comment: "//",
    starter: include_str!("starter.cpp"),
    signature: "public: void gameOfLife(vector<vector<int>>& board)",
    toolchain: "a C++20 compiler (g++ or clang)",
    file: "solution.cpp",
    adapt: |source| source,
    driver: &[
        ("driver.cpp", include_str!("driver.cpp")),
        ("backtrace.hpp", include_str!("backtrace.hpp")),
        ("heap.hpp", include_str!("heap.hpp")),
        ("bits/stdc++.h", include_str!("supplied.hpp")),
    ],
    // Without the two definitions, reading past an edge would run on with whatever lies there.
    compile: Some(Tool::new(&[
        "c++", "driver.cpp", "-o", "solution.exe", "-std=c++20", "-w", "-g1", "-idirafter", ".",
        "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    ])),
    run: Tool::new(&["{}/solution.exe"]),
    runs_before_driver: true,
    locate_crash,
    measured_side: Some(NATIVE_SIDE),
    syntax: &syntax::SYNTAX,
    references: &references::REFERENCES,
    wording: Wording {
        bad_index: &["__n < this->size()", "out_of_range", "out of bounds", "out-of-bounds"],
        out_of_room: &["bad_alloc"],
        bad_link: &["undefined"],
        noise: &["In file included from driver."],
        ..Wording::NONE
    },
};

/// Without `addr2line`, a crash goes without its line.
fn locate_crash(build: &Build, addresses: &[&str]) -> Option<u32> {
    let words = [&["addr2line", "-s", "-e", "solution.exe"], addresses].concat();
    let (_, places) = build.run(Tool::new(&words), Duration::from_secs(10)).ok()?;
    places.lines().find_map(|place| {
        let line = place.strip_prefix(CPP.file)?.strip_prefix(':')?;
        line.split(' ').next()?.parse().ok()
    })
}
