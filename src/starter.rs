//! The file that a learner starts from.

use crate::languages::{Language, RUST};
use crate::pitfalls::Pitfall;

const PROBLEM: &str = include_str!("starter/problem.txt");

pub fn blank(language: &Language) -> String {
    with_problem(language, "", language.starter)
}

/// A pitfall without its comments, any of which might give the bug away.
pub fn exercise(pitfall: &Pitfall) -> String {
    let lines = pitfall.solution.source.lines();
    let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    let task = "\nThis solution has one bug. Find it and fix it.\n";
    with_problem(&RUST, task, &(code.join("\n").trim_start().to_owned() + "\n"))
}

fn with_problem(language: &Language, task: &str, code: &str) -> String {
    let comment = textwrap::indent(&format!("{PROBLEM}{task}"), &format!("{} ", language.comment));
    format!("{comment}\n{code}")
}
