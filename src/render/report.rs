//! What `check` says about one file.

use super::narrate;
use super::outcome::comparison;
use super::style::{
    BOLD, DIM, NOTE, argument, file_name, hanging, indent, mark, next, paint, spaced, thousands,
    wrap,
};
use crate::board::Cell;
use crate::judge::{Counterexample, Finding, Space};
use crate::lesson::ANY_LANGUAGE;
use crate::pitfalls::Pitfall;
use crate::report::{Report, Verdict};
use crate::solution::Output;
use crate::text::{clip, counted, listed, visible};

const MOST_PRINTED_LINES: usize = 12;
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
            hints(report)
                .iter()
                .map(|hint| hanging("Hint: ", hint))
                .collect(),
            format!(
                "For the board and the cause: life-kata check {}\n",
                argument(&report.file)
            ),
        ],
        Finding::Wrong(found) => wrong(report, found),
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
    let mut hints: Vec<String> = report
        .diagnosis
        .causes
        .iter()
        .map(|cause| cause.pitfall().lesson.hint())
        .collect();
    if hints.is_empty() && report.counterexample().is_some() {
        let general = match report.verdict {
            Verdict::Timeout => "Does every loop end? Does anything wait for input?",
            _ => "Walk through your code by hand, on the smallest boards that you can think of.",
        };
        hints.push(report.diagnosis.clue.clone().unwrap_or(general.to_owned()));
    }
    hints
}

/// The compiler's words, about the learner's own file.
pub fn compiler_messages(report: &Report, messages: &str) -> String {
    let language = report.language;
    let is_about_the_file = messages.contains(&format!("{}:", language.file));
    let lines = messages
        .trim()
        .lines()
        .filter(|line| !line.starts_with("In file included from driver."));
    let mut text = excerpt(report, lines, MOST_COMPILER_LINES, 200);
    if !is_about_the_file || messages.contains("glue.rs") {
        text.push(format!(
            "In {}, the judge calls `{}`.",
            language.name, language.signature
        ));
    }
    text.join("\n")
}

fn right(report: &Report) -> String {
    let growth = match report.space() {
        Some(Space::Constant) => "constant, so it works in place".to_owned(),
        Some(_) => format!("grows with {}", space(report.space())),
        None => space(None).to_owned(),
    };
    let mut text = format!(
        "Right on all {} boards.\nExtra space: {growth}.\n",
        thousands(report.boards)
    );
    if report.verdict == Verdict::ExtraSpace {
        text += "--in-place allows only constant space. Could one cell hold two generations?\n";
    }
    text
}

fn wrong(report: &Report, found: &Counterexample) -> Vec<String> {
    let board = &found.question.board;
    let name = if board.area() <= 25 {
        board.to_lists()
    } else {
        board.size()
    };
    let mut gallery = comparison(board, Some(&found.question.expected));
    if found.answer.output.crash().is_none() {
        gallery = gallery.output(
            "yours",
            &found.answer.output,
            Some(&found.question.expected),
        );
    }
    // A C++ library's own words for a bad index are all template, and the crash says it plainly.
    let is_own = |line: &&str| {
        found.answer.output.crash().is_none()
            || !report
                .language
                .bad_index
                .iter()
                .any(|sign| line.contains(sign))
    };
    let printed = excerpt(
        report,
        found.prints.trim_end().lines().filter(is_own),
        MOST_PRINTED_LINES,
        160,
    );
    let printed = match &printed[..] {
        [] => String::new(),
        lines => format!(
            "It printed, for this board alone:\n{}",
            indent(&paint(DIM, lines.join("\n"))) + "\n"
        ),
    };
    vec![
        format!("Smallest board it gets wrong: {name}\n"),
        indent(&gallery.finish()),
        what_happened(report, found),
        printed,
        cause(report, found),
        report
            .diagnosis
            .causes
            .iter()
            .map(|cause| next(format!("life-kata explain {}", cause.pitfall().id())))
            .collect(),
    ]
}

fn what_happened(report: &Report, found: &Counterexample) -> String {
    let (board, expected) = (&found.question.board, &found.question.expected);
    wrap(&match &found.answer.output {
        Output::Board(got) => {
            let cell = got
                .stray()
                .or_else(|| replay(report, found).map(|(cell, _)| cell))
                .or_else(|| got.differences(expected).next());
            cell.map(|cell| narrate::wrong_cell(board, cell, got[cell], "yours"))
                .unwrap_or_default()
        }
        Output::Reshaped(rows) => {
            let mut lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
            lengths.sort_unstable();
            lengths.dedup();
            let cells = if rows.is_empty() {
                String::new()
            } else {
                format!(" of {}", counted(listed(lengths, "or"), "cell"))
            };
            format!(
                "The board changed shape: it was {}, and yours has {}{cells}.",
                board.size(),
                counted(rows.len(), "row")
            )
        }
        Output::Unreadable(why) => visible(why),
        Output::Crash(crash) => {
            let place = crash
                .line
                .map(|line| format!(" at {}:{line}", file_name(&report.file)));
            return format!(
                "It crashed{}:\n{}",
                place.unwrap_or_default(),
                hanging("  ", &visible(&crash.message))
            );
        }
        Output::Timeout => format!(
            "It was still running after {} s. Look for a loop that never ends, or a read from standard input.",
            report.timeout.as_secs_f64()
        ),
    })
}

fn cause(report: &Report, found: &Counterexample) -> String {
    let diagnosis = &report.diagnosis;
    let clue = diagnosis
        .clue
        .iter()
        .map(|clue| hanging(&paint(NOTE, "Clue: "), clue));
    let story = replay(report, found).map(|(_, story)| story);
    if diagnosis.causes.is_empty() {
        let is_worth_saying = !found.answer.output.is_runaway() && !found.passes_alone;
        let no_fit = is_worth_saying.then(|| "No known pitfall fits what it does.\n".to_owned());
        return no_fit
            .into_iter()
            .chain(clue)
            .chain(story.map(|story| wrap(&story)))
            .collect();
    }
    let headlines = diagnosis.causes.iter().map(|cause| {
        let title = paint(BOLD, cause.pitfall().lesson.title());
        hanging(
            &paint(NOTE, "Likely cause: "),
            &format!("{title} ({cause})"),
        )
    });
    let fit = diagnosis
        .clue
        .is_none()
        .then(|| format!("That fits all {} boards tried.", thousands(report.boards)));
    let advice = diagnosis
        .causes
        .iter()
        .flat_map(|cause| usual_causes(cause.pitfall(), report.language.name));
    let notes = fit
        .into_iter()
        .chain(diagnosis.details.clone())
        .chain(story)
        .chain(advice);
    headlines
        .chain(notes.map(|note| hanging("  - ", &note)))
        .chain(clue)
        .collect()
}

fn usual_causes(pitfall: &Pitfall, language: &str) -> impl Iterator<Item = String> {
    pitfall
        .lesson
        .causes()
        .filter_map(move |cause| match cause.language.as_str() {
            ANY_LANGUAGE => Some(format!("Often: {}", cause.text)),
            name => (name == language).then(|| format!("In {name}: {}", cause.text)),
        })
}

/// The first wrong cell and how it came about, if the model gives this very output.
fn replay(report: &Report, found: &Counterexample) -> Option<(Cell, String)> {
    let trace = report.diagnosis.model?.trace(&found.question.board);
    let step = trace
        .first_wrong()
        .filter(|_| trace.result.as_ref() == found.answer.output.board())?;
    Some((step.cell, narrate::slips(&trace, step).join(" ")))
}

/// Lines that a tool or a solution printed, made safe and short, and about the learner's file.
fn excerpt<'a>(
    report: &Report,
    lines: impl Iterator<Item = &'a str>,
    most: usize,
    width: usize,
) -> Vec<String> {
    let own_name =
        |line: &str| line.replace(report.language.file, &report.file.display().to_string());
    let mut lines: Vec<String> = lines
        .take(most + 1)
        .map(|line| visible(&own_name(&clip(line, width))))
        .collect();
    if let Some(last) = lines.get_mut(most) {
        "…".clone_into(last);
    }
    lines
}
