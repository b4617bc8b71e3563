//! What `explain` says: the list of topics, an approach, or a pitfall's lesson.

use similar::ChangeTag;

use super::narrate;
use super::style::{BAD, BOLD, DIM, GOOD, hanging, indent, next, paint, spaced, wrap};
use super::trace::before_and_after;
use crate::approaches::Approach;
use crate::exhibit::{Demo, Listing, Topic};
use crate::languages::{Language, RUST};
use crate::lesson::{ANY_LANGUAGE, Lesson};
use crate::pitfalls::{CLASSIC, PITFALLS, Pitfall};

/// The heading that a topic is listed under.
pub fn group(topic: Topic) -> &'static str {
    match topic {
        Topic::Approach(_) => "Approaches",
        Topic::Pitfall(pitfall) if PITFALLS[..CLASSIC].contains(&pitfall) => {
            "The five classic mistakes (the one about birth has two forms)"
        }
        Topic::Pitfall(_) => "Other common mistakes",
    }
}

pub fn list(topics: &[Topic], chosen: Option<&Language>) -> String {
    let room = topics.iter().map(|topic| topic.id().len()).max().unwrap_or(0);
    let line = |topic: &Topic| {
        let summary = match topic {
            Topic::Approach(approach) => approach.title,
            Topic::Pitfall(pitfall) => pitfall.lesson.title(),
        };
        hanging(&format!("{:room$}   ", topic.id()), summary)
    };
    let groups = topics.chunk_by(|&a, &b| group(a) == group(b));
    let sections =
        groups.map(|all| section(group(all[0]), &String::from_iter(all.iter().map(line))));
    let flag =
        chosen.map_or("[--lang EXT]".to_owned(), |one| format!("--lang {}", one.extensions[0]));
    spaced(sections.chain([next(format!("life-kata explain ID {flag}"))]))
}

pub fn approach(approach: &Approach, listing: &Listing) -> String {
    let id = approach.solution.id;
    let cost = format!(
        "O(m × n) time and {} extra space, for m rows and n columns.",
        approach.extra_space
    );
    spaced([
        heading(id, approach.title),
        section("Method", &wrap(approach.method)),
        section("Cost", &wrap(&cost)),
        section("Choose it when", &wrap(approach.choose_when)),
        code(listing),
        next(format!("life-kata trace {id}")),
    ])
}

/// If a language was `chosen`, the causes that belong to others are left out.
pub fn pitfall(
    pitfall: &Pitfall,
    listing: &Listing,
    smallest: Option<&Demo>,
    chosen: Option<&Language>,
) -> String {
    let shown = smallest.map_or(String::new(), |demo| {
        // Each language has its own words for a crash, and may meet it at another cell.
        let is_foreign = demo.output.crash().is_some() && listing.language.name != RUST.name;
        let whose = if is_foreign { format!(" ({} version)", RUST.name) } else { String::new() };
        let title = format!("Smallest board that shows it{whose}: {}", demo.board.to_lists());
        section(&title, &failure(demo))
    });
    let (id, approach) = (pitfall.id(), pitfall.based_on.solution.id);
    let lesson = lesson(id, &pitfall.lesson, [edit(approach, listing), shown], chosen);
    spaced([lesson, next(format!("life-kata trace {id}"))])
}

fn lesson(
    id: &str,
    lesson: &Lesson,
    [edit, shown]: [String; 2],
    chosen: Option<&Language>,
) -> String {
    let causes: String = lesson
        .causes()
        .filter(|cause| {
            chosen.is_none_or(|one| [ANY_LANGUAGE, one.name].contains(&&*cause.language))
        })
        .map(|cause| hanging("- ", &format!("{}: {}", cause.language, cause.text)))
        .collect();
    spaced([
        heading(id, lesson.title()),
        section("Symptom", &wrap(&lesson.symptom())),
        section("Why", &wrap(&lesson.why())),
        edit,
        shown,
        section("Usual causes", &causes),
        section("Fix", &wrap(&lesson.fix())),
    ])
}

/// The boards, and how the first wrong cell came about.
pub fn failure(demo: &Demo) -> String {
    let story = match (&demo.trace, demo.output.board()) {
        (Some(trace), _) => trace.first_wrong().map(|step| {
            let mut slips = narrate::slips(trace, step);
            slips.extend(narrate::decoding_slip(step));
            (step.cell, format!("{} {}", narrate::rule(step), slips.join(" ")))
        }),
        (None, Some(got)) => got.differences(&demo.expected).next().map(|cell| {
            (cell, narrate::wrong_cell(&demo.board, cell, got[cell], demo.solution.id))
        }),
        (None, None) => None,
    };
    let story = story.map(|(cell, how)| wrap(&format!("It first goes wrong at {cell}. {how}")));
    spaced([before_and_after(demo), story.unwrap_or_default()])
}

pub fn diff(listing: &Listing) -> String {
    let line = |(tag, text): &(ChangeTag, String)| {
        let style = match tag {
            ChangeTag::Delete => GOOD,
            ChangeTag::Insert => BAD,
            ChangeTag::Equal => DIM,
        };
        paint(style, format!("{tag} {text}").trim_end()) + "\n"
    };
    let hunks: Vec<String> =
        listing.diff.iter().map(|hunk| hunk.iter().map(line).collect()).collect();
    hunks.join("  …\n")
}

fn edit(approach: &str, listing: &Listing) -> String {
    let title = format!("The edit to {approach}, in {} (- right, + wrong)", listing.language.name);
    section(&title, &diff(listing))
}

fn code(listing: &Listing) -> String {
    section(&format!("The code, in {}", listing.language.name), &listing.code)
}

fn heading(id: &str, title: &str) -> String {
    paint(BOLD, format!("{id}: {title}")) + "\n"
}

fn section(title: &str, body: &str) -> String {
    format!("{}\n{}", paint(BOLD, title), indent(body))
}
