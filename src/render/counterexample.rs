//! The smallest failing board: what happened on it, and why.

use std::collections::BTreeSet;

use super::case_run::comparison;
use super::excerpt::excerpt;
use super::narrate;
use super::style::{BOLD, DIM, NOTE, file_name, hanging, indent, next, paint, thousands, wrap};
use crate::board::Cell;
use crate::check::Report;
use crate::check::diagnose::Suspect;
use crate::check::{Counterexample, Question};
use crate::lesson::ANY_LANGUAGE;
use crate::pitfalls::Pitfall;
use crate::solution::{Crash, Output};
use crate::support::text::{counted, listed, visible};

const MOST_PRINTED_LINES: usize = 12;

pub fn blocks(report: &Report, found: &Counterexample) -> Vec<String> {
    let Question { board, expected } = &found.question;
    let name = if board.area() <= 25 { board.to_lists() } else { board.size() };
    let mut gallery = comparison(board, Some(expected));
    if found.reply.output.crash().is_none() {
        gallery = gallery.output("yours", &found.reply.output, Some(expected));
    }
    let explain = |cause: &Suspect| next(format!("life-kata explain {}", cause.pitfall().id()));
    vec![
        format!("Smallest board it gets wrong: {name}\n"),
        indent(&gallery.finish()),
        what_happened(report, found),
        prints(report, found),
        cause(report, found),
        report.diagnosis.suspects.iter().map(explain).collect(),
    ]
}

fn what_happened(report: &Report, found: &Counterexample) -> String {
    let Question { board, expected } = &found.question;
    match &found.reply.output {
        Output::Board(got) => {
            let replayed = replay(report, found).map(|(cell, _)| cell);
            let cell = got.stray().or(replayed).or_else(|| got.differences(expected).next());
            cell.map(|cell| wrap(&narrate::wrong_cell(board, cell, got[cell], "yours")))
                .unwrap_or_default()
        }
        Output::Reshaped(rows) => wrap(&format!(
            "The board changed shape: it was {}, and yours has {}.",
            board.size(),
            shape(rows)
        )),
        Output::Unreadable(why) => wrap(&visible(why)),
        Output::Crash(Crash { message, line, .. }) => {
            let place =
                line.map(|line| format!(" at {}:{line}", file_name(&report.submission.file)));
            format!(
                "It crashed{}:\n{}",
                place.unwrap_or_default(),
                hanging("  ", &visible(message))
            )
        }
        Output::Timeout => {
            let advice = "Look for a loop that never ends, or a read from standard input.";
            wrap(&format!(
                "It was still running after {} s. {advice}",
                report.timeout.as_secs_f64()
            ))
        }
    }
}

/// "2 rows of 1 or 3 cells"
fn shape(rows: &[Vec<i32>]) -> String {
    let lengths: BTreeSet<usize> = rows.iter().map(Vec::len).collect();
    match rows.len() {
        0 => "no rows".to_owned(),
        count => format!("{} of {}", counted(count, "row"), counted(listed(lengths, "or"), "cell")),
    }
}

fn prints(report: &Report, found: &Counterexample) -> String {
    // A library's words for a bad index can be all template, and the crash says it plainly.
    let noise = if found.reply.output.crash().is_some() {
        report.submission.language.wording.bad_index
    } else {
        &[]
    };
    let lines = found
        .prints
        .trim_end()
        .lines()
        .filter(|line| !noise.iter().any(|sign| line.contains(sign)));
    let lines = excerpt(&report.submission, lines, MOST_PRINTED_LINES);
    if lines.is_empty() {
        return String::new();
    }
    format!("It printed, for this board alone:\n{}\n", indent(&paint(DIM, lines.join("\n"))))
}

fn cause(report: &Report, found: &Counterexample) -> String {
    let diagnosis = &report.diagnosis;
    let clue = diagnosis.clue.iter().map(|clue| hanging(&paint(NOTE, "Clue: "), clue));
    let story = replay(report, found).map(|(_, story)| story);
    if diagnosis.suspects.is_empty() {
        let is_worth_saying = !found.reply.output.is_runaway() && !found.passes_alone;
        let no_fit = is_worth_saying.then(|| "No known pitfall fits what it does.\n".to_owned());
        return no_fit.into_iter().chain(clue).chain(story.map(|story| wrap(&story))).collect();
    }
    let headlines = diagnosis.suspects.iter().map(|cause| {
        let title = paint(BOLD, cause.pitfall().lesson.title());
        hanging(&paint(NOTE, "Likely cause: "), &format!("{title} ({cause})"))
    });
    let fit = diagnosis
        .clue
        .is_none()
        .then(|| format!("That fits all {} boards tried.", thousands(report.boards)));
    let advice = diagnosis
        .suspects
        .iter()
        .flat_map(|cause| usual_causes(cause.pitfall(), report.submission.language.name));
    let notes = fit.into_iter().chain(diagnosis.details.clone()).chain(story).chain(advice);
    headlines.chain(notes.map(|note| hanging("  - ", &note))).chain(clue).collect()
}

fn usual_causes(pitfall: &Pitfall, language: &str) -> impl Iterator<Item = String> {
    pitfall.lesson.causes().filter_map(move |cause| match cause.language.as_str() {
        ANY_LANGUAGE => Some(format!("Often: {}", cause.text)),
        name => (name == language).then(|| format!("In {name}: {}", cause.text)),
    })
}

/// The first wrong cell and how it came about, if the model gives this very output.
fn replay(report: &Report, found: &Counterexample) -> Option<(Cell, String)> {
    let trace = report.diagnosis.model?.trace(&found.question.board);
    let step =
        trace.first_wrong().filter(|_| trace.result.as_ref() == found.reply.output.board())?;
    Some((step.cell, narrate::slips(&trace, step).join(" ")))
}
