//! What every language must do.

use rstest::rstest;
use serde_json::json;

use crate::support::{Desk, lacks, source};

/// A file with `body` on its third line, in a function that is handed `board`.
pub fn solution(extension: &str, body: &str) -> String {
    match extension {
        "rs" => format!(
            "impl Solution {{\npub fn game_of_life(board: &mut Vec<Vec<i32>>) {{\n{body}\n}} }}"
        ),
        "py" => format!(
            "class Solution:\n  def gameOfLife(self, board: List[List[int]]):\n    {body}\n"
        ),
        "cpp" => format!(
            "class Solution {{ public:\nvoid gameOfLife(vector<vector<int>>& board) {{\n{body}\n}} }};"
        ),
        "java" => format!(
            "class Solution {{\npublic void gameOfLife(int[][] board) throws Exception {{\n{body}\n}} }}"
        ),
        _ => format!(
            "/** @param {{number[][]}} board */\nvar gameOfLife = function(board) {{\n{body}\n}};"
        ),
    }
}

#[rstest]
fn the_starter_compiles_and_fails(#[values("rs", "py", "cpp", "java", "js")] extension: &str) {
    if lacks(extension) {
        return;
    }
    let (desk, file) = (Desk::new(), format!("'my first.{extension}'"));
    desk.run(&format!("new {file}")).exits(0).says(&format!("life-kata check {file}"));
    desk.run(&format!("new {file}")).refuses("already exists");
    let result = desk.run(&format!("check {file} --json")).exits(1).submission();
    assert_eq!(result["verdict"], "wrong-answer");
    assert_eq!(result["counterexample"], json!({"board": [[1]], "expected": [[0]], "got": [[1]]}));
}

#[rstest]
#[case("own_struct_main_constant.rs", Some("constant"))]
#[case("rolling_rows_row.py", Some("row"))]
#[case("bare_function_row.cpp", Some("row"))]
#[case("package_line_constant.java", Some("constant"))]
#[case("debug_prints_constant.js", Some("constant"))]
fn a_right_solution_is_accepted_as_windows_saves_it(
    #[case] file: &str,
    #[case] space: Option<&str>,
) {
    if lacks(file.rsplit('.').next().unwrap()) {
        return;
    }
    let text = source(&format!("tests/submissions/right/{file}")).replace('\n', "\r\n");
    let result = Desk::with(file, &format!("\u{feff}{text}"))
        .run(&format!("check {file} --json"))
        .exits(0)
        .submission();
    assert_eq!((&result["space"], &result["diagnosis"]), (&json!(space), &json!([])));
    assert!(result["boards"].as_u64().unwrap() > 10_000);
}

#[rstest]
#[case("rs", "print!(\"cell {}\", board[0][0]); board[0][1] = 0;")]
#[case("py", "print('cell', board[0][0], end=''); board[0][1] = 0")]
#[case("cpp", "cout << \"cell \" << board[0][0]; board[0][1] = 0;")]
#[case("java", "System.out.print(\"cell \" + board[0][0]); board[0][1] = 0;")]
#[case("js", "console.log('cell', board[0][0]); board[1][0] = 0;")]
fn a_crash_shows_its_line_and_the_prints_for_its_board(
    #[case] extension: &str,
    #[case] body: &str,
) {
    if lacks(extension) {
        return;
    }
    let file = format!("mine.{extension}");
    let ran = Desk::with(&file, &solution(extension, body)).run(&format!("check {file}"));
    ran.exits(1)
        .says("crash")
        .says("for this board alone: cell 0 Likely")
        .says("(out-of-bounds)")
        .never_says("That fits all");
    if extension != "cpp" || cfg!(target_os = "linux") {
        ran.says(&format!("at {file}:3"));
    }
}

#[rstest]
#[case("rs")]
#[case("py")]
#[case("js")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case("cpp")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case("java")]
fn code_that_cannot_be_judged_gets_its_line_or_the_signature(#[case] extension: &str) {
    if lacks(extension) {
        return;
    }
    let file = format!("mine.{extension}");
    let ran = Desk::with(&file, &solution(extension, "board = = 1;")).run(&format!("check {file}"));
    ran.exits(1).says("compile error").says(&format!("{file}:3"));
    Desk::with(&file, "")
        .run(&format!("check {file}"))
        .exits(1)
        .says("not found")
        .says("the judge calls");
}

#[rstest]
fn a_missing_toolchain_says_what_to_install(
    #[values("rs", "py", "cpp", "java", "js")] extension: &str,
) {
    let desk = Desk::with(&format!("mine.{extension}"), "");
    desk.finish(desk.command(&format!("check mine.{extension}")).env("PATH", desk.path("")))
        .refuses("install");
}

#[test]
fn javascript_that_reads_past_a_row_is_not_taken_to_skip_the_border() {
    if lacks("js") {
        return;
    }
    let body = "const old = board.map((row) => [...row]);
        old.forEach((row, r) => row.forEach((me, c) => {
          let n = -me;
          for (const line of old.slice(Math.max(r - 1, 0), r + 2)) n += line[c - 1] + line[c] + line[c + 1];
          board[r][c] = +(n === 3 || (me === 1 && n === 2));
        }));";
    let result =
        Desk::with("mine.js", &solution("js", body)).run("check mine.js --json").submission();
    assert_eq!(result["diagnosis"], json!(["out-of-bounds"]));
}
