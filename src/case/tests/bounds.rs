//! The pass over the text that keeps oversized YAML from the parser.

use crate::case::bounds::check_text;

#[test]
fn two_of_the_largest_boards_fit_and_their_cells_are_not_overestimated() {
    let rows = format!("- [{}0]\n", "0,".repeat(999)).repeat(1000);
    let check = |steps| check_text(&format!("board:\n{rows}expected:\n{rows}generations: {steps}"));
    assert!(check(100).is_ok() && check(101).is_err());
}

#[test]
fn nesting_is_found_wherever_it_starts() {
    let deep = "[".repeat(40);
    for start in [
        "a:\n  ",
        "a: # note\n  ",
        "a: &anchor\n  ",
        "a:\n-\n   ",
        "a: [b#",
        "- [a: ",
    ] {
        assert!(check_text(&format!("{start}{deep}")).is_err(), "{start}");
    }
}

#[test]
fn brackets_and_quotes_stay_open_across_lines() {
    assert!(check_text(&format!("a: [\n{}", "0,\n".repeat(1001))).is_err());
    assert!(check_text(&format!("a: 'text\n{}'", "[".repeat(40))).is_ok());
    assert!(check_text(&format!("- 'a: {}'", "[".repeat(40))).is_ok());
}
