//! What the harness found: one case's snapshot, its failure, and the summary of a run.

use std::collections::BTreeMap;

use super::boards::Gallery;
use super::style::{BAD, BOLD, DIM, indent, mark, paint, plain, spaced, wrap};
use super::table::table;
use crate::approaches::APPROACHES;
use crate::board::Board;
use crate::case::Case;
use crate::harness::{CaseRun, Role, Run};
use crate::pitfalls::PITFALLS;
use crate::solution::Output;
use crate::support::text::{counted, listed, visible};

/// Stored snapshots hold this text, so a change to it needs a migration.
pub fn snapshot(case_run: &CaseRun) -> String {
    let case = &case_run.case;
    let prose = [&case.name, &case.about].into_iter().flatten();
    let prose = prose.flat_map(|text| text.lines()).map(|line| wrap(&visible(line))).collect();
    let facts = format!("{}, {}\n", case.board.size(), counted(case.generations, "generation"));

    let (pitfalls, approaches): (Vec<&Run>, Vec<&Run>) =
        case_run.runs.iter().partition(|run| run.role == Role::Pitfall);
    // Snapshots were stored with the first three approaches, so a later one is drawn only beside
    // a pitfall of its own.
    let is_drawn = |&(index, run): &(usize, &Run)| {
        index < 3 || case.exposes.iter().any(|pitfall| pitfall.based_on.solution.id == run.id)
    };
    let approaches: Vec<&Run> =
        approaches.into_iter().enumerate().filter(is_drawn).map(|(_, run)| run).collect();
    let mut given = Gallery::brief(&case.board).board("board", &case.board);
    if let Some(expected) = &case.expected {
        given = given.board("expected", expected);
    }
    let mut blocks = vec![prose, facts, outputs(given, case_run, &approaches)];
    if case.any_values {
        blocks.push("With any_values, only board-copy is judged.\n".to_owned());
    }
    if !pitfalls.is_empty() {
        blocks.push("Exposed, with wrong cells in brackets:\n".to_owned());
        blocks.push(outputs(Gallery::brief(&case.board), case_run, &pitfalls));
    }
    plain(&spaced(blocks))
}

/// Everything that is wrong with a case, or `None` if it passed.
pub fn failure(case_run: &CaseRun) -> Option<String> {
    let case = &case_run.case;
    let failed: Vec<&Run> =
        case_run.runs.iter().filter(|run| !case_run.is_as_required(run)).collect();
    if failed.is_empty() {
        return None;
    }
    let ids = |role: Role| {
        failed.iter().filter(|run| run.role == role).map(|run| run.id).collect::<Vec<_>>()
    };
    let (approaches, pitfalls) = (ids(Role::Approach), ids(Role::Pitfall));

    let mut reasons = String::new();
    let target = if case.expected.is_some() { "the expected board" } else { "board-copy's board" };
    if !approaches.is_empty() {
        reasons += &wrap(&format!("{} did not give {target}.", listed(&approaches, "and")));
    }
    let all_agree = case_run
        .runs
        .iter()
        .filter(|run| run.role == Role::Approach)
        .all(|run| case_run.reference().is_some_and(|board| run.output.is(board)));
    if !approaches.is_empty() && all_agree {
        reasons += "The approaches that were judged agree, so check `expected` in the case file.\n";
    }
    if !pitfalls.is_empty() {
        reasons += &wrap(&format!(
            "{} got this case right, but must not. Either the pitfall has lost its bug, or it does \
             not belong under `exposes`.",
            listed(&pitfalls, "and")
        ));
    }
    let boards = outputs(comparison(&case.board, case_run.expected()), case_run, &failed);
    Some(heading(case) + &indent(&spaced([reasons, boards])))
}

/// A case that someone's own function got wrong.
pub fn wrong_output(case: &Case, expected: &Board, got: &Output) -> String {
    let boards = comparison(&case.board, Some(expected)).output("yours", got, Some(expected));
    plain(&(heading(case) + &indent(&boards.finish())))
}

/// Cases against approaches, a folder to a row, and then which pitfalls were exposed.
pub fn summary(case_runs: &[CaseRun], bad_files: usize) -> String {
    let passed = case_runs.iter().filter(|case_run| case_run.passed()).count();
    let mut totals =
        format!("{} passed, {} failed", counted(passed, "case"), case_runs.len() - passed);
    if bad_files > 0 {
        totals += &format!(", {bad_files} could not be read");
    }
    let totals = format!("{} {totals}\n", mark(passed == case_runs.len() && bad_files == 0));
    spaced([approach_table(case_runs), exposure_table(case_runs), totals])
}

fn approach_table(case_runs: &[CaseRun]) -> String {
    const LISTED_BY_NAME: usize = 6;
    let mut folders: BTreeMap<&str, Vec<&CaseRun>> = BTreeMap::new();
    for case_run in case_runs {
        let id = &case_run.case.id;
        let folder = &id[..id.find('/').map_or(0, |slash| slash + 1)];
        folders.entry(folder).or_default().push(case_run);
    }
    let header = ["case"].into_iter().chain(APPROACHES.map(|approach| approach.solution.id));
    let mut rows = vec![header.map(|title| paint(BOLD, title)).collect()];
    for (folder, members) in folders {
        if folder.is_empty() || members.len() <= LISTED_BY_NAME {
            rows.extend(members.iter().map(|&one| tally_row(visible(&one.case.id), &[one])));
        } else {
            rows.push(tally_row(format!("{}*", visible(folder)), &members));
        }
    }
    table(&rows)
}

fn tally_row(label: String, case_runs: &[&CaseRun]) -> Vec<String> {
    let tally = |index: usize| {
        let judged: Vec<bool> = case_runs
            .iter()
            .filter(|case_run| case_run.runs[index].role == Role::Approach)
            .map(|case_run| case_run.is_as_required(&case_run.runs[index]))
            .collect();
        let right = judged.iter().filter(|&&right| right).count();
        match judged.len() {
            0 => paint(DIM, "not judged"),
            1 if case_runs.len() == 1 => mark(right == 1),
            all => format!("{} {right}/{all}", mark(right == all)),
        }
    };
    [label].into_iter().chain((0..APPROACHES.len()).map(tally)).collect()
}

fn exposure_table(case_runs: &[CaseRun]) -> String {
    let mut rows = vec![vec![paint(BOLD, "pitfall"), paint(BOLD, "exposed by")]];
    for pitfall in PITFALLS {
        let listings: Vec<bool> = case_runs
            .iter()
            .filter_map(|case_run| {
                let run = case_run.runs.iter().find(|run| run.id == pitfall.id())?;
                Some(case_run.is_as_required(run))
            })
            .collect();
        let exposed = listings.iter().filter(|&&exposed| exposed).count();
        let mut row = vec![pitfall.id().to_owned(), counted(exposed, "case")];
        if exposed < listings.len() {
            row.push(paint(BAD, format!("✗ escaped {}", listings.len() - exposed)));
        }
        if !listings.is_empty() {
            rows.push(row);
        }
    }
    if rows.len() == 1 { String::new() } else { table(&rows) }
}

fn heading(case: &Case) -> String {
    let name = case.name.as_deref().map(|name| format!(": {}", visible(name)));
    format!("{} {}{}\n\n", mark(false), paint(BOLD, visible(&case.id)), name.unwrap_or_default())
}

pub(super) fn comparison(board: &Board, expected: Option<&Board>) -> Gallery {
    let gallery = Gallery::detailed(board).board("board", board);
    expected.into_iter().fold(gallery, |gallery, expected| gallery.board("expected", expected))
}

fn outputs(gallery: Gallery, case_run: &CaseRun, runs: &[&Run]) -> String {
    let add =
        |gallery: Gallery, run: &&Run| gallery.output(run.id, &run.output, case_run.expected());
    runs.iter().fold(gallery, add).finish()
}
