//! What `explain` says: the list of pitfalls, and one pitfall's lesson.

use similar::ChangeTag;

use super::case_run::comparison;
use super::narrate;
use super::style::{BAD, BOLD, DIM, GOOD, hanging, indent, next, paint, spaced, wrap};
use super::table::table;
use crate::check::Question;
use crate::exhibit;
use crate::pitfalls::{CLASSIC, PITFALLS, Pitfall};
use crate::solution::Output;

pub const CLASSIC_TITLE: &str = "The five classic mistakes (the one about birth has two forms)";
pub const OTHERS_TITLE: &str = "Other common mistakes";

pub fn list() -> String {
    let rows: Vec<_> = PITFALLS
        .iter()
        .map(|pitfall| vec![pitfall.id().to_owned(), pitfall.lesson.title().to_owned()])
        .collect();
    let lines = table(&rows);
    let lines: Vec<&str> = lines.split_inclusive('\n').collect();
    spaced([
        section(CLASSIC_TITLE, &lines[..CLASSIC].concat()),
        section(OTHERS_TITLE, &lines[CLASSIC..].concat()),
        next("life-kata explain PITFALL"),
    ])
}

pub fn lesson(pitfall: &Pitfall) -> String {
    let (id, lesson) = (pitfall.id(), &pitfall.lesson);
    let causes: String = lesson
        .causes()
        .map(|cause| hanging("- ", &format!("{}: {}", cause.language, cause.text)))
        .collect();
    let smallest = exhibit::smallest_failure(pitfall).map(|(question, output)| {
        let title = format!("Smallest board that shows it: {}", question.board.to_lists());
        section(&title, &failure(pitfall, &question, &output))
    });
    spaced([
        paint(BOLD, format!("{id}: {}", lesson.title())) + "\n",
        section("Symptom", &wrap(&lesson.symptom())),
        section("Why", &wrap(&lesson.why())),
        section(&format!("The edit to {}", pitfall.based_on.solution.id), &diff(pitfall)),
        smallest.unwrap_or_default(),
        section("Usual causes", &causes),
        section("Fix", &wrap(&lesson.fix())),
        next(format!("life-kata trace {id}")),
    ])
}

pub fn failure(pitfall: &Pitfall, question: &Question, output: &Output) -> String {
    let Question { board, expected } = question;
    let boards = comparison(board, Some(expected)).output(pitfall.id(), output, Some(expected));
    let trace = pitfall.solution.model.map(|model| model.trace(board));
    let story = match (&trace, output.board()) {
        (Some(trace), _) => trace.first_wrong().map(|step| {
            let mut slips = narrate::slips(trace, step);
            slips.extend(narrate::decoding_slip(step));
            let slips = slips.join(" ");
            format!("It first goes wrong at {}. {} {slips}", step.cell, narrate::rule(step))
        }),
        (None, Some(got)) => got.differences(expected).next().map(|cell| {
            format!(
                "It first goes wrong at {cell}. {}",
                narrate::wrong_cell(board, cell, got[cell], pitfall.id())
            )
        }),
        (None, None) => None,
    };
    spaced([
        boards.finish(),
        story.as_deref().map(wrap).unwrap_or_default(),
    ])
}

pub fn diff(pitfall: &Pitfall) -> String {
    let line = |(tag, text): &(ChangeTag, String)| {
        let style = match tag {
            ChangeTag::Delete => GOOD,
            ChangeTag::Insert => BAD,
            ChangeTag::Equal => DIM,
        };
        paint(style, format!("{tag} {text}").trim_end()) + "\n"
    };
    let hunks: Vec<String> =
        exhibit::diff(pitfall).iter().map(|hunk| hunk.iter().map(line).collect()).collect();
    hunks.join("  …\n")
}

fn section(title: &str, body: &str) -> String {
    format!("{}\n{}", paint(BOLD, title), indent(body))
}
