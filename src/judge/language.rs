//! The languages that can be judged. Each is one entry here, a driver and a starter.

use std::path::Path;

use super::space::Gauge;
use crate::error::{Error, Result};
use crate::files;
use crate::text::listed;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub comment: &'static str,
    pub starter: &'static str,
    /// What the driver looks for in the file.
    pub signature: &'static str,
    /// What to install if a command is missing.
    pub toolchain: &'static str,
    /// The name that the solution is given in the build folder.
    pub file: &'static str,
    /// Fits the source to the driver. Every line must keep its number.
    pub adapt: fn(String) -> String,
    /// Names and contents, written beside the solution.
    pub driver: &'static [(&'static str, &'static str)],
    /// Run once, in the build folder. Empty if there is nothing to compile.
    pub compile: &'static [&'static str],
    /// `{}` stands for the build folder.
    pub run: &'static [&'static str],
    /// Words by which a crash is known to come of a bad index.
    pub bad_index: &'static [&'static str],
    pub out_of_memory: &'static [&'static str],
    /// `None` where the heap cannot be measured reliably.
    pub gauge: Option<Gauge>,
}

pub static LANGUAGES: [&Language; 5] = [&RUST, &PYTHON, &CPP, &JAVA, &JAVASCRIPT];

/// What the compilers are told to produce. Unix does not mind the extension.
pub const EXECUTABLE: &str = "solution.exe";

#[rustfmt::skip]
pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    comment: "//",
    starter: include_str!("starters/starter.rs"),
    signature: "fn game_of_life(board: &mut Vec<Vec<i32>>)",
    toolchain: "Rust (https://rustup.rs)",
    file: "solution.rs",
    adapt: |source| source + "\ninclude!(\"glue.rs\");\n",
    driver: &[
        ("driver.rs", include_str!("drivers/driver.rs")),
        ("glue.rs", include_str!("drivers/glue.rs")),
        ("heap.rs", include_str!("../heap.rs")),
    ],
    // Overflow wraps, as it does on LeetCode, where some solutions rely on it.
    compile: &[
        "rustc", "driver.rs", "-o", EXECUTABLE, "--edition=2021", "--cap-lints=allow",
        "-Cdebug-assertions=off", "-Cstrip=symbols",
    ],
    run: &["{}/solution.exe"],
    bad_index: &["index out of bounds", "out of range for slice", "slice index starts at"],
    out_of_memory: &["memory allocation of"],
    gauge: Some(Gauge::NATIVE),
};

static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    comment: "#",
    starter: include_str!("starters/starter.py"),
    signature: "def gameOfLife(self, board)",
    toolchain: "Python 3.9 or later",
    file: "solution.py",
    adapt: |source| source,
    driver: &[("driver.py", include_str!("drivers/driver.py"))],
    compile: &[],
    run: &["python3", "-Xutf8", "{}/driver.py"],
    bad_index: &["IndexError", "KeyError: (-1, ", "KeyError: (0, -1)"],
    out_of_memory: &["MemoryError"],
    gauge: Some(Gauge::TRACED),
};

#[rustfmt::skip]
static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    comment: "//",
    starter: include_str!("starters/starter.cpp"),
    signature: "public: void gameOfLife(vector<vector<int>>& board)",
    toolchain: "a C++20 compiler (g++ or clang)",
    file: "solution.cpp",
    adapt: |source| source,
    driver: &[
        ("driver.cpp", include_str!("drivers/driver.cpp")),
        ("backtrace.hpp", include_str!("drivers/backtrace.hpp")),
        ("heap.hpp", include_str!("drivers/heap.hpp")),
        ("bits/stdc++.h", include_str!("drivers/supplied.hpp")),
    ],
    // Without the two definitions, reading past an edge would run on with whatever lies there.
    compile: &[
        "c++", "driver.cpp", "-o", EXECUTABLE, "-std=c++20", "-w", "-g1", "-idirafter", ".",
        "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    ],
    run: &["{}/solution.exe"],
    bad_index: &["__n < this->size()", "out_of_range", "out of bounds", "out-of-bounds"],
    out_of_memory: &["bad_alloc"],
    gauge: Some(Gauge::NATIVE),
};

#[rustfmt::skip]
static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    comment: "//",
    starter: include_str!("starters/starter.java"),
    signature: "public void gameOfLife(int[][] board)",
    toolchain: "a JDK, version 11 or later",
    file: "Solution.java",
    adapt: adapt_java,
    driver: &[
        ("LifeKataDriver.java", include_str!("drivers/LifeKataDriver.java")),
        ("javafx/util/Pair.java", include_str!("drivers/Pair.java")),
    ],
    compile: &[
        "javac", "Solution.java", "LifeKataDriver.java", "-cp", ".", "-encoding", "UTF-8",
        "-nowarn", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
    ],
    // A hot exception would otherwise lose its message and its line.
    run: &[
        "java", "-cp", "{}", "-Xmx256m", "-XX:-OmitStackTraceInFastThrow",
        "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "LifeKataDriver",
    ],
    bad_index: &["IndexOutOfBoundsException"],
    out_of_memory: &["OutOfMemoryError"],
    gauge: None,
};

static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    comment: "//",
    starter: include_str!("starters/starter.js"),
    signature: "var gameOfLife = function (board)",
    toolchain: "Node.js 18 or later",
    file: "solution.js",
    adapt: |source| source,
    driver: &[("driver.cjs", include_str!("drivers/driver.cjs"))],
    compile: &[],
    run: &["node", "--max-old-space-size=256", "{}/driver.cjs"],
    bad_index: &["properties of undefined"],
    out_of_memory: &[
        "out of memory",
        "allocation failed",
        "bad_alloc",
        "Invalid array length",
    ],
    gauge: None,
};

impl Language {
    pub fn of(path: &Path) -> Result<&'static Self> {
        let extension = files::extension(path);
        let found = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension));
        found.copied().ok_or_else(|| {
            Error::new("cannot tell the language from this name", Self::naming()).in_file(path)
        })
    }

    pub fn naming() -> String {
        let extensions = LANGUAGES.map(|language| format!(".{}", language.extensions[0]));
        format!("A solution's name ends in {}.", listed(extensions, "or"))
    }
}

/// Java ties a public class to its file's name, and a package to a folder. Here neither is kept.
fn adapt_java(source: String) -> String {
    const SUPPLIED: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
         import javafx.util.*; ";
    let adapt_line = |line: &str| match line.trim_start().strip_prefix("package ") {
        Some(rest) => rest.split_once(';').map_or(line, |(_, after)| after).to_owned(),
        None => {
            line.replace("public class ", "class ").replace("public final class ", "final class ")
        }
    };
    let mut lines: Vec<String> = source.lines().map(adapt_line).collect();

    let is_code = |line: &&String| !line.trim_start().starts_with(['/', '*']);
    if !lines.iter().filter(is_code).any(|line| line.contains("class ")) {
        let after_imports =
            lines.iter().rposition(|line| line.starts_with("import ")).map_or(0, |i| i + 1);
        lines.push("}".to_owned());
        lines[after_imports].insert_str(0, "class Solution { ");
    }
    SUPPLIED.to_owned() + &lines.join("\n")
}
