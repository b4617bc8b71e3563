//! The pages that repeat what the code says are held equal to it.

use std::{env, fs};

use crate::approaches::APPROACHES;
use crate::exhibit::{Demo, Listing, Topic};
use crate::languages::{LANGUAGES, RUST};
use crate::pitfalls::PITFALLS;
use crate::render::explain::{diff, failure};
use crate::render::style::{plain, spaced};
use crate::support::text::listed;

#[test]
fn the_pitfalls_page_is_generated_from_the_lessons() {
    let (path, generated) = ("docs/pitfalls.md", markdown());
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &generated).unwrap();
    }
    let stored = fs::read_to_string(path).unwrap();
    let difference = similar::TextDiff::from_lines(&stored, &generated).unified_diff().to_string();
    assert!(
        difference.is_empty(),
        "{difference}\n{path} is stale. Run `UPDATE_DOCS=1 cargo test --lib docs`."
    );
}

#[test]
fn the_approaches_page_has_each_approach_in_its_table() {
    let page = fs::read_to_string("docs/approaches.md").unwrap();
    for approach in APPROACHES {
        let (id, space, when) = (approach.solution.id, approach.extra_space, approach.choose_when);
        let row = format!("| `{id}` | O(m × n) | {space} | {when} |");
        assert!(page.contains(&row), "docs/approaches.md lacks the row\n{row}");
    }
}

fn languages(topic: Topic) -> String {
    let names: Vec<&str> = topic.languages().map(|language| language.name).collect();
    if names.len() == LANGUAGES.len() { "All".to_owned() } else { listed(names, "and") }
}

fn markdown() -> String {
    let mut text = String::from(
        "# Pitfalls\n\n\
         This page is generated from the lessons in `src/pitfalls`. See [Teaching](teaching.md#add-a-pitfall).\n\
         The first six are the five classic mistakes: the one about birth has two forms.\n\
         In a diff, `-` is the right code and `+` the bug. `explain ID --lang EXT` gives it in another language.\n\n\
         | Id | Mistake | Languages |\n|---|---|---|\n",
    );
    for pitfall in PITFALLS {
        text += &format!(
            "| [`{0}`](#{0}) | {1} | {2} |\n",
            pitfall.id(),
            pitfall.lesson.title(),
            languages(Topic::Pitfall(pitfall))
        );
    }
    for pitfall in PITFALLS {
        let lesson = &pitfall.lesson;
        let causes: String = lesson
            .causes()
            .map(|cause| format!("- {}: {}\n", cause.language, cause.text))
            .collect();
        let smallest = Demo::smallest_failure(pitfall).expect("some board shows it");
        let listing = Listing::new(Topic::Pitfall(pitfall), &RUST).unwrap();
        text += &spaced([
            format!("\n## {}\n", pitfall.id()),
            format!("**{}.** {}\n", lesson.title(), lesson.symptom()),
            lesson.why() + "\n",
            format!("```diff\n{}```\n", plain(&diff(&listing))),
            format!("```text\n{}```\n", plain(&failure(&smallest))),
            format!("Usual causes:\n\n{causes}"),
            format!("**Fix.** {}\n", lesson.fix()),
        ]);
    }
    text
}
