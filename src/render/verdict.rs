//! What `check` says about one file.

use super::counterexample;
use super::excerpt::compiler_messages;
use super::hints::hints;
use super::style::{BOLD, argument, file_name, hanging, indent, mark, paint, spaced, thousands};
use crate::check::{Report, Space, Verdict};

/// With `hint`, a failure gets a nudge in place of its board and its cause.
pub fn full(report: &Report, hint: bool) -> String {
    let heading = format!(
        "{} {}: {}\n",
        mark(report.passed()),
        paint(BOLD, file_name(&report.submission.file)),
        name(&report.verdict)
    );
    let blocks = match &report.verdict {
        Verdict::Accepted(_) | Verdict::ExtraSpace(_) => vec![right(report)],
        Verdict::CompileError(messages) => {
            vec![compiler_messages(&report.submission, messages) + "\n"]
        }
        Verdict::Failed(_) if hint => vec![
            hints(report).iter().map(|hint| hanging("Hint: ", hint)).collect(),
            format!(
                "For the board and the cause: life-kata check {}\n",
                argument(&report.submission.file)
            ),
        ],
        Verdict::Failed(found) => counterexample::blocks(report, found),
    };
    spaced([heading, indent(&spaced(blocks))])
}

pub fn name(verdict: &Verdict) -> String {
    verdict.id().replace('-', " ")
}

pub fn space(space: Option<Space>) -> &'static str {
    match space {
        Some(Space::Constant) => "constant",
        Some(Space::Row) => "a row or a column",
        Some(Space::Board) => "the board",
        None => "not measured",
    }
}

fn right(report: &Report) -> String {
    let growth = match report.space() {
        Some(Space::Constant) => "constant, so it works in place".to_owned(),
        Some(_) => format!("grows with {}", space(report.space())),
        None => space(None).to_owned(),
    };
    let mut text =
        format!("Right on all {} boards.\nExtra space: {growth}.\n", thousands(report.boards));
    if matches!(report.verdict, Verdict::ExtraSpace(_)) {
        text += "--in-place allows only constant space. Nothing that it builds may grow.\n";
    }
    text
}
