//! The flags and the reports of `check`.

use rstest::rstest;
use serde_json::json;

use crate::support::{Desk, lacks, python, source};

fn pitfall(file: &str) -> Desk {
    Desk::with("mine.rs", &source(&format!("src/pitfalls/{file}.rs")))
}

#[rstest]
#[case::leftover("board[0][0] = board[0][0] or -1", "holds -1, a leftover value")]
#[case::not_a_number("board[0][0] = None", "(0,0) holds `None`, which is not a number")]
#[case::reshaped("board[0].append(0)", "it was 1×1, and yours has 1 row of 2 cells")]
#[case::flattened("board[:] = sum(board, [])", "where its rows should be")]
#[case::leak(
    "gameOfLife.n = getattr(gameOfLife, 'n', 0) + 1; board[0][0] ^= gameOfLife.n > 9",
    "kept between calls"
)]
fn a_wrong_answer_says_what_kind(#[case] after: &str, #[case] words: &str) {
    if lacks("py") {
        return;
    }
    let ran = Desk::with("mine.py", &python("", after)).run("check mine.py");
    ran.exits(1).says("wrong answer").says(words).never_says("Likely cause");
}

#[test]
fn a_failure_while_loading_is_not_blamed_on_the_function() {
    if lacks("py") {
        return;
    }
    let ran = Desk::with("mine.py", &(python("", "") + "print(sys.argv[1])")).run("check mine.py");
    ran.exits(1).says("mine.py:14").says("while the file was loading").never_says("out-of-bounds");
}

#[test]
fn a_large_failure_is_shrunk_and_is_the_same_on_every_run() {
    if lacks("py") {
        return;
    }
    let before = "crowded = len(board[0]) > 6 and sum(map(sum, board)) > 11";
    let desk = Desk::with("mine.py", &python(before, "board[0][0] ^= crowded"));
    let result = desk.run("check mine.py --json").submission();
    let board: Vec<Vec<i32>> =
        serde_json::from_value(result["counterexample"]["board"].clone()).unwrap();
    assert_eq!(board.concat().iter().sum::<i32>(), 12, "{result}");
    assert_eq!(desk.run("check mine.py --json").submission(), result);
}

#[test]
fn a_case_or_thorough_finds_what_the_usual_boards_miss() {
    let bug = "    if board == [[1, 1, 0, 1], [0, 1, 1, 0], [1, 0, 0, 0], [0, 0, 1, 1]] { return; }\n    let rows = board.len();";
    let desk = Desk::with(
        "mine.rs",
        &source("src/approaches/bit_encoding.rs").replace("    let rows = board.len();", bug),
    );
    desk.run("check mine.rs").exits(0);
    desk.run("check mine.rs --thorough").exits(1);
    desk.write("extra/rare.yaml", "board: [1101, 0110, 1000, 0011]");
    desk.run("check mine.rs --cases extra").exits(1);
    desk.write("cases/bad.yaml", "bord: 1");
    desk.run("check mine.rs").refuses("bad.yaml:1");
}

#[test]
fn a_hint_withholds_the_board_and_the_cause() {
    let desk = pitfall("same_board");
    let ran = desk.run("check mine.rs --hint");
    ran.exits(1)
        .says("wrong answer")
        .says("Which generation")
        .never_says("[[")
        .never_says("same-board");
    assert!(desk.run("check mine.rs --hint --json").submission()["counterexample"].is_null());
}

#[test]
fn a_saved_counterexample_is_a_passing_case() {
    let desk = pitfall("missing_mask");
    desk.run("check mine.rs --save cases/found.yaml").exits(1);
    assert!(
        desk.read("cases/found.yaml")
            .ends_with("  OOO\nexpected: |\n  .O.\nexposes: [missing-mask]\n")
    );
    desk.run("run").exits(0);
    desk.run("check mine.rs --save cases/found.yaml").refuses("already exists");
}

#[test]
fn in_place_requires_constant_space() {
    let desk = Desk::with("rows.rs", &source("src/approaches/rolling_rows.rs"));
    desk.write("bits.rs", &source("src/approaches/bit_encoding.rs"));
    desk.write("cases/README.md", "An empty default folder is no error.");
    desk.run("check bits.rs --in-place").exits(0);
    let result = desk.run("check rows.rs --in-place --json").exits(1).submission();
    assert_eq!((&result["verdict"], &result["space"]), (&json!("extra-space"), &json!("row")));
}

#[rstest]
#[case::only_to_25("assert len(board) <= 25", "constant")]
#[case::debug_print("print(board)", "constant")]
#[case::rows_replaced("for r in range(len(board)): board[r] = [v for v in board[r]]", "row")]
#[case::a_byte_a_row("kept = bytearray(len(board))", "row")]
#[case::shorter_side("kept = [0] * min(len(board), len(board[0]))", "row")]
#[case::both_sides("kept = [0] * len(board), [0] * len(board[0])", "row")]
#[case::a_byte_a_cell("kept = [bytes(row) for row in board]", "board")]
fn space_is_classed_by_how_it_grows(#[case] before: &str, #[case] space: &str) {
    if lacks("py") {
        return;
    }
    let result = Desk::with("mine.py", &python(before, ""))
        .run("check mine.py --json")
        .exits(0)
        .submission();
    assert_eq!(result["space"], space);
}

#[test]
fn a_class_gets_a_table_and_its_mistakes_counted() {
    let desk = Desk::with("class/notes.txt", "");
    for (name, file) in [
        ("a", "pitfalls/same_board"),
        ("b", "pitfalls/early_shift"),
        ("c", "approaches/board_copy"),
    ] {
        desk.write(&format!("class/{name}.rs"), &source(&format!("src/{file}.rs")));
    }
    let ran = desk.run("check class gone.rs");
    ran.refuses("gone.rs: no such file").says("c.rs accepted space: the board");
    ran.refuses("notes.txt");
    ran.says("2 same-board or early-shift")
        .says("1 of 3 solutions accepted, and 1 could not be judged");
}

#[test]
fn bad_arguments_are_refused() {
    let desk = Desk::with("notes/a.txt", "");
    desk.run("check notes").refuses("no solutions in this folder");
    desk.run("check notes/a.txt").refuses("cannot tell the language");
    desk.run("check a.py b.py --save x.yaml").refuses("one solution");
    for seconds in ["0", "nan", "1e99"] {
        desk.run(&format!("check a.py --timeout {seconds}")).refuses("seconds");
    }
}
