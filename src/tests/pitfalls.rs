use std::fs;

use crate::approaches::APPROACHES;
use crate::case;
use crate::languages::LANGUAGES;
use crate::lesson::ANY_LANGUAGE;
use crate::pitfalls::PITFALLS;
use crate::testing::{boards_up_to_4x4, random_boards};

#[test]
fn each_is_listed_by_a_case_of_its_own() {
    let cases: Vec<_> = case::built_in().into_iter().flatten().collect();
    for pitfall in PITFALLS {
        let (id, case_id) = (pitfall.id(), pitfall.case_id());
        let own = cases.iter().find(|case| case.id == case_id);
        assert!(
            own.is_some_and(|case| case.exposes.iter().any(|listed| listed.id() == id)),
            "cases/{case_id}.yaml must exist, with `exposes: [{id}]`"
        );
    }
}

#[test]
fn each_is_its_approach_with_one_small_marked_edit() {
    for pitfall in PITFALLS {
        let (id, source) = (pitfall.id(), pitfall.solution.source);
        let marks = source.lines().filter(|line| line.trim_start().starts_with("// Bug: "));
        assert_eq!(marks.count(), 1, "{id} needs one `// Bug:` comment, on a line of its own");
        let diff = similar::TextDiff::from_lines(pitfall.based_on.solution.source, source);
        assert!(diff.ratio() > 0.8, "{id} has drifted from its approach:\n{}", diff.unified_diff());
    }
}

#[test]
fn each_has_a_whole_lesson() {
    for pitfall in PITFALLS {
        let lesson = &pitfall.lesson;
        let parts = [
            lesson.title().to_owned(),
            lesson.symptom(),
            lesson.why(),
            lesson.hint(),
            lesson.fix(),
        ];
        assert!(
            parts.iter().all(|part| !part.is_empty()) && lesson.causes().count() > 0,
            "the lesson of {} needs a title, Symptom, Why, Causes, Hint and Fix",
            pitfall.id()
        );
    }
}

#[test]
fn each_cause_is_for_a_known_language() {
    let known = [
        &[ANY_LANGUAGE],
        &LANGUAGES.map(|language| language.name)[..],
    ]
    .concat();
    for pitfall in PITFALLS {
        for cause in pitfall.lesson.causes() {
            let (id, language) = (pitfall.id(), &*cause.language);
            assert!(known.contains(&language), "{id}: `{language}` is none of {known:?}");
        }
    }
}

#[test]
fn no_variant_or_lesson_is_left_unregistered() {
    for (folder, extension) in [("src/pitfalls", "rs"), ("src/pitfalls", "md")] {
        for path in crate::support::files::find(folder.as_ref(), |path| {
            crate::support::files::extension(path) == extension
        }) {
            let text = fs::read_to_string(path.as_ref().unwrap()).unwrap();
            let registered =
                PITFALLS.iter().any(|p| p.solution.source == text || p.lesson.0 == text);
            assert!(registered, "{path:?} has no entry in src/pitfalls.rs");
        }
    }
}

#[test]
fn every_solution_equals_its_model() {
    let small = boards_up_to_4x4().iter().filter(|board| board.area() <= 12).cloned();
    let boards: Vec<_> = small.chain(random_boards(20)).collect();
    let approaches = APPROACHES.iter().map(|approach| &approach.solution);
    for solution in approaches.chain(PITFALLS.iter().map(|pitfall| &pitfall.solution)) {
        let Some(model) = solution.model else {
            continue;
        };
        for board in &boards {
            assert_eq!(
                solution.run(board, 1).board(),
                model.trace(board).result.as_ref(),
                "{} (left) differs from its model (right) on {}",
                solution.id,
                board.to_lists()
            );
        }
    }
}
