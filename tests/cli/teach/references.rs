//! The reference solutions and the exercises, through the real `check`.

use rstest::rstest;
use serde_json::Value;

use crate::support::{Desk, lacks, source};

/// The pitfalls that a language has edits for.
fn edited(folder: &str) -> Vec<String> {
    let edits = source(&format!("src/languages/{folder}/references/pitfalls.diff"));
    edits.lines().filter_map(|line| line.strip_prefix("@@ ")).map(String::from).collect()
}

fn exercise(id: &str, extension: &str) -> Value {
    let desk = Desk::new();
    desk.run(&format!("new mine.{extension} --fix {id}")).exits(0);
    desk.run(&format!("check mine.{extension} --json")).exits(1).submission()
}

#[rstest]
#[case("python", "py")]
#[case("java", "java")]
#[case("cpp", "cpp")]
#[case("javascript", "js")]
#[ignore = "slow; .ci/run runs it"]
fn each_approach_is_accepted(#[case] folder: &str, #[case] extension: &str) {
    if lacks(extension) {
        return;
    }
    for stem in ["board_copy", "bit_encoding", "markers"] {
        let file = format!("{stem}.{extension}");
        let desk = Desk::with(&file, &source(&format!("src/languages/{folder}/references/{file}")));
        desk.run(&format!("check {file}")).exits(0);
    }
}

#[rstest]
#[case("python", "py")]
#[case("java", "java")]
#[case("cpp", "cpp")]
#[case("javascript", "js")]
#[ignore = "slow; .ci/run runs it"]
fn each_edit_earns_its_diagnosis(#[case] folder: &str, #[case] extension: &str) {
    if lacks(extension) {
        return;
    }
    let mut misnamed = Vec::new();
    for id in edited(folder) {
        let found = exercise(&id, extension);
        // The lessons tell of the Rust version's smallest board, whatever the language.
        let board = &found["counterexample"]["board"];
        Desk::new().run(&format!("explain {id}")).says(&format!("shows it: {board}"));
        if !found["diagnosis"].as_array().unwrap().contains(&id.as_str().into()) {
            misnamed.push(format!("{id} is taken for {}", found["diagnosis"]));
        }
    }
    assert!(misnamed.is_empty(), "{misnamed:#?}");
}
