//! What `check` says about several files: a row for each, and the mistakes counted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::excerpt::compiler_messages;
use super::hints::hints;
use super::style::{BOLD, argument, file_name, mark, next, paint, spaced};
use super::table::table;
use super::verdict::{self, name, space};
use crate::check::{Report, Verdict};
use crate::support::text::{clip, counted};

pub fn summary(reports: &[Report], not_judged: usize, hint: bool) -> String {
    let header = ["  file", "verdict", if hint { "hint" } else { "notes" }];
    let mut rows = vec![header.map(|title| paint(BOLD, title)).to_vec()];
    rows.extend(reports.iter().map(|report| {
        let file = format!("{} {}", mark(report.passed()), file_name(&report.submission.file));
        vec![
            file,
            name(&report.verdict),
            attempt(report) + &note(report, hint),
        ]
    }));

    let accepted = reports.iter().filter(|report| report.passed()).count();
    let mut totals = format!("{accepted} of {} accepted", counted(reports.len(), "solution"));
    if not_judged > 0 {
        totals += &format!(", and {not_judged} could not be judged");
    }
    let first_failure = reports.iter().find(|report| !report.passed() && !hint);
    spaced([
        table(&rows),
        if hint { String::new() } else { mistakes(reports) },
        totals + ".\n",
        first_failure
            .map(|report| next(format!("life-kata check {}", argument(&report.submission.file))))
            .unwrap_or_default(),
    ])
}

/// Which of several attempts the note is about.
fn attempt(report: &Report) -> String {
    let shown = report.submission.attempt.as_ref().filter(|_| report.attempts.len() > 1);
    shown.map(|attempt| format!("attempt at line {}: ", attempt.line)).unwrap_or_default()
}

fn note(report: &Report, hint: bool) -> String {
    let causes: Vec<String> = report.diagnosis.suspects.iter().map(ToString::to_string).collect();
    match &report.verdict {
        Verdict::Accepted(_) | Verdict::ExtraSpace(_) => {
            format!("space: {}", space(report.space()))
        }
        Verdict::CompileError(messages) => {
            let messages = compiler_messages(&report.submission, messages);
            let error = messages.lines().find_map(|line| Some(&line[line.find("error")?..]));
            clip(error.or(messages.lines().next()).unwrap_or_default(), 60)
        }
        Verdict::Failed(_) if report.boardless.is_some() => {
            clip(&verdict::summary(report).unwrap_or_default(), 60)
        }
        Verdict::Failed(_) if hint => hints(report).join(" "),
        Verdict::Failed(_) if !causes.is_empty() => causes.join(" + "),
        Verdict::Failed(_) => clip(&hints(report).join(" "), 60),
    }
}

fn mistakes(reports: &[Report]) -> String {
    let mut tally: BTreeMap<String, usize> = BTreeMap::new();
    for cause in reports.iter().flat_map(|report| &report.diagnosis.suspects) {
        *tally.entry(cause.to_string()).or_default() += 1;
    }
    if tally.is_empty() {
        return String::new();
    }
    let mut tally: Vec<_> = tally.into_iter().collect();
    tally.sort_by_key(|&(_, count)| Reverse(count));
    let mut rows = vec![["files", "mistake"].map(|title| paint(BOLD, title)).to_vec()];
    rows.extend(tally.into_iter().map(|(ids, count)| vec![format!("{count:>5}"), ids]));
    let others =
        reports.iter().filter(|report| !report.passed() && report.diagnosis.suspects.is_empty());
    if let count @ 1.. = others.count() {
        rows.push(vec![format!("{count:>5}"), "something else".to_owned()]);
    }
    table(&rows)
}
