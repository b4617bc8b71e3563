//! Java, through a JDK.

mod references;
mod syntax;

use super::language::{Language, Wording};
use crate::runner::Tool;

#[rustfmt::skip]
pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    comment: "//",
    starter: include_str!("starter.java"),
    signature: "public void gameOfLife(int[][] board)",
    toolchain: "a JDK, version 11 or later",
    file: "Solution.java",
    adapt,
    driver: &[
        ("LifeKataDriver.java", include_str!("LifeKataDriver.java")),
        ("javafx/util/Pair.java", include_str!("Pair.java")),
    ],
    compile: Some(Tool::new(&[
        "javac", "Solution.java", "LifeKataDriver.java", "-cp", ".", "-encoding", "UTF-8",
        "-nowarn", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
    ])),
    // A hot exception would otherwise lose its message and its line.
    run: Tool::new(&[
        "java", "-cp", "{}", "-Xmx256m", "-XX:-OmitStackTraceInFastThrow",
        "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "LifeKataDriver",
    ]),
    runs_before_driver: false,
    locate_crash: |_, _| None,
    measured_side: None,
    syntax: &syntax::SYNTAX,
    references: &references::REFERENCES,
    wording: Wording {
        bad_index: &["IndexOutOfBoundsException"],
        out_of_room: &["OutOfMemoryError"],
        ..Wording::NONE
    },
};

/// Java ties a public class to its file's name, and a package to a folder. Here neither is kept.
fn adapt(source: String) -> String {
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
