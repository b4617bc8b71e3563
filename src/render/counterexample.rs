//! The smallest failing board: what happened on it, and why.

use std::collections::BTreeSet;

use super::case_run::comparison;
use super::excerpt::excerpt;
use super::narrate;
use super::replay::{code, name, story};
use super::style::{BOLD, DIM, NOTE, argument, file_name, hanging, indent, next, paint, wrap};
use crate::check::{Counterexample, Question, Report};
use crate::languages::Warning;
use crate::solution::{Crash, Output};
use crate::support::text::{clip, counted, listed, visible};

const MOST_WARNINGS: usize = 3;
const MOST_PRINTED_LINES: usize = 6;

pub fn blocks(report: &Report, found: &Counterexample) -> Vec<String> {
    let Question { board, expected } = &found.question;
    let mut gallery = comparison(board, Some(expected));
    if found.reply.output.crash().is_none() {
        gallery = gallery.output("yours", &found.reply.output, Some(expected));
    }
    let file = argument(&report.submission.file);
    vec![
        format!("Smallest board it gets wrong: {}\n", name(board)),
        indent(&gallery.finish()),
        what_happened(report, found) + &story(&report.diagnosis.story),
        code(&report.submission.source, &report.lines()),
        warnings(report),
        prints(report, found),
        cause(report),
        match report.search {
            None => next(format!("life-kata trace {file}, or check {file} --suggest")),
            Some(_) => String::new(),
        },
    ]
}

fn what_happened(report: &Report, found: &Counterexample) -> String {
    let Question { board, expected } = &found.question;
    match &found.reply.output {
        Output::Board(_) if !report.diagnosis.story.is_empty() => String::new(),
        Output::Board(got) => {
            let cell = got.stray().or_else(|| got.differences(expected).next());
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
            wrap(&format!("It was still running after {} s.", report.timeout.as_secs_f64()))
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

fn warnings(report: &Report) -> String {
    let warning = |it: &Warning| {
        hanging(
            &paint(NOTE, format!("Warning, line {}: ", it.line)),
            &visible(&clip(&it.message, 200)),
        )
    };
    report.warnings.iter().take(MOST_WARNINGS).map(warning).collect()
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

fn cause(report: &Report) -> String {
    let diagnosis = &report.diagnosis;
    let headlines = diagnosis.suspects.iter().map(|suspect| {
        let title = paint(BOLD, suspect.pitfall().lesson.title());
        hanging(&paint(NOTE, "Likely cause: "), &format!("{title} ({suspect})"))
    });
    let details = diagnosis.details.iter().map(|detail| hanging("  ", detail));
    let clue = diagnosis.clue.iter().map(|clue| hanging(&paint(NOTE, "Clue: "), clue));
    headlines.chain(details).chain(clue).collect()
}
