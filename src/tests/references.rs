//! The code in the other languages. `tests/cli/references.rs` runs it.

use crate::approaches::{BIT_ENCODING, BOARD_COPY, MARKERS};
use crate::exhibit::{Listing, Topic};
use crate::languages::LANGUAGES;
use crate::languages::references::{self, References};
use crate::pitfalls::{CLASSIC, PITFALLS};
use crate::starter;

#[test]
fn each_edit_belongs_to_one_pitfall_and_applies_once() {
    for language in LANGUAGES {
        let References::Files { approaches, edits } = language.references else {
            continue;
        };
        let mut ids: Vec<&str> = approaches.iter().map(|&(id, _)| id).collect();
        for edit in references::edits(edits) {
            let (id, name) = (edit.pitfall, language.name);
            assert!(!ids.contains(&id), "{id} is in {name} twice");
            ids.push(id);
            let approach = Topic::find(id).unwrap().based_on().unwrap().code(language).unwrap();
            assert!(edit.apply(&approach).is_some(), "{name}'s {id} must fit its approach once");
        }
        assert!(ids.iter().all(|id| Topic::find(id).is_ok()), "{ids:?}");
    }
}

#[test]
fn each_edit_is_small_and_marked() {
    for topic in Topic::all().filter(|topic| topic.based_on().is_some()) {
        for Listing { language, code, diff } in Listing::in_each_language(topic) {
            let (id, name) = (topic.id(), language.name);
            let mark = format!("{} Bug: ", language.comment);
            let marks = code.lines().filter(|line| line.trim_start().starts_with(&mark));
            assert_eq!(marks.count(), 1, "{id} in {name} needs one `{mark}` line");
            let changed =
                diff.concat().into_iter().filter(|(tag, _)| *tag != similar::ChangeTag::Equal);
            assert!((2..=12).contains(&changed.count()), "{id} in {name}: {diff:#?}");
        }
    }
}

#[test]
fn the_main_approaches_and_the_classic_and_marker_pitfalls_are_in_every_language() {
    let of_markers = PITFALLS.iter().filter(|one| one.based_on.solution.id == MARKERS.solution.id);
    let pitfalls = PITFALLS[..CLASSIC].iter().chain(of_markers).copied().map(Topic::Pitfall);
    for topic in pitfalls.chain([&BOARD_COPY, &BIT_ENCODING, &MARKERS].map(Topic::Approach)) {
        assert_eq!(topic.languages().count(), LANGUAGES.len(), "{}", topic.id());
    }
}

#[test]
fn no_exercise_gives_its_bug_away() {
    for language in LANGUAGES {
        let exercises =
            PITFALLS.iter().flat_map(|one| starter::exercise(Topic::Pitfall(one), language));
        let comments = |text: String| {
            text.lines()
                .filter_map(|line| line.split_once(&format!("{} ", language.comment)))
                .filter(|(code, _)| code.trim().is_empty())
                .map(|(_, comment)| comment)
                .collect::<String>()
        };
        let all: Vec<String> = exercises.map(comments).collect();
        assert!(all.len() > CLASSIC && all[0].ends_with("Find it and fix it."), "{all:?}");
        assert!(all.iter().all(|one| *one == all[0]), "{all:?}");
    }
}
