//! What `check` says about one file.

use super::counterexample;
use super::style::{BOLD, argument, file_name, hanging, indent, mark, paint, spaced, thousands};
use crate::judge::{Finding, Space};
use crate::report::{Report, Verdict};
use crate::solution::{Crash, Output};
use crate::text::{clip, visible};

const MOST_COMPILER_LINES: usize = 40;

/// With `hint`, a failure gets a nudge in place of its board and its cause.
pub fn report(report: &Report, hint: bool) -> String {
    let heading = format!(
        "{} {}: {}\n",
        mark(report.passed()),
        paint(BOLD, file_name(&report.file)),
        verdict(report.verdict)
    );
    let blocks = match &report.finding {
        Finding::Right(_) => vec![right(report)],
        Finding::Invalid(messages) => vec![compiler_messages(report, messages) + "\n"],
        Finding::Wrong(_) if hint => vec![
            hints(report).iter().map(|hint| hanging("Hint: ", hint)).collect(),
            format!("For the board and the cause: life-kata check {}\n", argument(&report.file)),
        ],
        Finding::Wrong(found) => counterexample::blocks(report, found),
    };
    spaced([heading, indent(&spaced(blocks))])
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::Crash => "crash",
        Verdict::Timeout => "timeout",
        Verdict::CompileError => "compile error",
        Verdict::ExtraSpace => "extra space",
    }
}

pub fn space(space: Option<Space>) -> &'static str {
    match space {
        Some(Space::Constant) => "constant",
        Some(Space::Row) => "a row or a column",
        Some(Space::Board) => "the board",
        None => "not measured",
    }
}

/// Nudges that give away neither the board nor the fix.
pub fn hints(report: &Report) -> Vec<String> {
    let mut hints: Vec<String> =
        report.diagnosis.causes.iter().map(|cause| cause.pitfall().lesson.hint()).collect();
    if let (Some(found), []) = (report.counterexample(), &hints[..]) {
        hints.push(match (&found.answer.output, &report.diagnosis.clue) {
            (Output::Timeout, _) => "Does every loop end? Does anything wait for input?".to_owned(),
            (Output::Crash(Crash { message: words, .. }) | Output::Unreadable(words), _) => {
                visible(words)
            }
            // A clue's first sentence says what was seen, and the rest what may have caused it.
            (_, Some(clue)) => clue.split_inclusive(". ").next().unwrap_or(clue).trim().to_owned(),
            (_, None) => "Walk through your code by hand, on the smallest boards.".to_owned(),
        });
    }
    hints
}

/// The compiler's words, about the learner's own file.
pub fn compiler_messages(report: &Report, messages: &str) -> String {
    let language = report.language;
    let is_about_the_file = messages.contains(&format!("{}:", language.file));
    let lines =
        messages.trim().lines().filter(|line| !line.starts_with("In file included from driver."));
    let mut text = excerpt(report, lines, MOST_COMPILER_LINES);
    if !is_about_the_file || messages.contains("glue.rs") {
        text.push(format!("In {}, the judge calls `{}`.", language.name, language.signature));
    }
    text.join("\n")
}

fn right(report: &Report) -> String {
    let growth = match report.space() {
        Some(Space::Constant) => "constant, so it works in place".to_owned(),
        Some(_) => format!("grows with {}", space(report.space())),
        None => space(None).to_owned(),
    };
    let mut text =
        format!("Right on all {} boards.\nExtra space: {growth}.\n", thousands(report.boards));
    if report.verdict == Verdict::ExtraSpace {
        text += "--in-place allows only constant space. Nothing that it builds may grow.\n";
    }
    text
}

/// Lines that a tool or a solution printed, made safe and short, and about the learner's file.
pub(super) fn excerpt<'a>(
    report: &Report,
    lines: impl Iterator<Item = &'a str>,
    most: usize,
) -> Vec<String> {
    let own_name =
        |line: &str| line.replace(report.language.file, &report.file.display().to_string());
    let mut lines: Vec<String> =
        lines.take(most + 1).map(|line| visible(&own_name(&clip(line, 200)))).collect();
    if let Some(last) = lines.get_mut(most) {
        "…".clone_into(last);
    }
    lines
}
