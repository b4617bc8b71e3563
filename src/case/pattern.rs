//! Pattern files, as Golly and LifeWiki save them.

use std::path::Path;

use ca_formats::plaintext::Plaintext;
use ca_formats::rle::Rle;

use super::Case;
use crate::board::text::{MAX_SIDE, too_large};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::files;
use crate::text::quoted;

/// The ways in which Life's own rule is written, in lower case.
const LIFE: [&str; 7] = [
    "b3/s23", "b3/s32", "b3s23", "s23/b3", "23/3", "32/3", "life",
];

/// A case whose board is the pattern's box. Its comments are kept, since they hold its credit.
pub fn import(path: &Path) -> Result<Case> {
    let text = files::read_text(path)?;
    let case = match files::extension(path).as_str() {
        "rle" => from_rle(&text),
        "cells" => from_cells(&text),
        _ => Err(Error::new(
            "not a pattern file",
            "Give one whose name ends in `.rle` or `.cells`.",
        )),
    };
    case.map_err(|error| error.in_file(path))
}

/// The board inside a dead margin.
pub fn padded(board: &Board, pad: usize) -> Result<Board> {
    if pad > MAX_SIDE || board.longest_side() + 2 * pad > MAX_SIDE {
        return Err(too_large().within(format!("--pad {pad}")));
    }
    let mut padded = Board::from_fn(board.rows() + 2 * pad, board.cols() + 2 * pad, |_| 0);
    for Cell { row, col } in board.cells() {
        padded[Cell {
            row: row + pad,
            col: col + pad,
        }] = board[Cell { row, col }];
    }
    Ok(padded)
}

fn from_rle(text: &str) -> Result<Case> {
    let lines = || numbered(text).filter(|(line, _)| !line.is_empty());
    let comments = || lines().filter_map(|(line, number)| Some((line.strip_prefix('#')?, number)));
    let mut content = lines().filter(|(line, _)| !line.starts_with('#'));

    let (header, header_line) = content.next().unwrap_or(("", 1));
    let size = Rle::new(header)
        .ok()
        .and_then(|rle| rle.header_data().cloned())
        .ok_or_else(|| {
            Error::new(
                "no valid RLE header",
                "It must come first, as in `x = 3, y = 3, rule = B3/S23`.",
            )
            .at_line(header_line)
        })?;
    let old_style_rules =
        comments().filter_map(|(comment, number)| Some((comment.strip_prefix("r ")?, number)));
    for (rule, number) in
        old_style_rules.chain(size.rule.as_deref().map(|rule| (rule, header_line)))
    {
        check_rule(rule).map_err(|error| error.at_line(number))?;
    }
    let board = blank(size.y, size.x).map_err(|error| error.at_line(header_line))?;

    // Without its comments, since `#CXRLE` would move the pattern out of its box.
    let runs = runs(content)?;
    let cells = Rle::new(runs.as_str()).map_err(unreadable)?;
    let board = fill(
        board,
        cells.map(|cell| Ok(cell.map_err(unreadable)?.position)),
    )?;

    let tagged = |tags: &'static str| {
        comments().filter_map(move |(comment, _)| {
            comment
                .strip_prefix(|tag| tags.contains(tag))?
                .strip_prefix(' ')
        })
    };
    Ok(described(board, tagged("N").next(), tagged("OCc")))
}

/// The runs up to the `!`. They are checked here, where their line is known, and because the
/// parser overflows on huge counts and high states.
fn runs<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<String> {
    let (mut runs, mut digits) = (String::new(), 0);
    for (line, number) in lines {
        for c in line.chars().filter(|c| !c.is_whitespace()) {
            digits = if c.is_ascii_digit() { digits + 1 } else { 0 };
            runs.push(c);
            match c {
                '!' => return Ok(runs),
                _ if digits > 4 => return Err(too_large().at_line(number)),
                '0'..='9' | 'b' | 'o' | '.' | 'A' | '$' => {}
                _ => return Err(not_a_cell(c, "`b` for dead and `o` for alive").at_line(number)),
            }
        }
    }
    Err(Error::new(
        "the pattern has no closing `!`, so it may be cut short",
        "Copy it again, or add the `!`.",
    ))
}

fn from_cells(text: &str) -> Result<Case> {
    let comments = || {
        numbered(text).filter_map(|(line, number)| Some((line.strip_prefix('!')?.trim(), number)))
    };
    for (comment, number) in comments() {
        if let Some(rule) = comment.strip_prefix("Rule:") {
            check_rule(rule).map_err(|error| error.at_line(number))?;
        }
    }
    let mut rows = String::new();
    for (line, number) in numbered(text).filter(|(line, _)| !line.starts_with('!')) {
        if let Some(c) = line.chars().find(|c| !".O*".contains(*c)) {
            return Err(not_a_cell(c, "`.` for dead and `O` for alive").at_line(number));
        }
        rows.extend([line, "\n"]);
    }
    // A blank line between rows is a dead row, and a row may leave off its last dead cells.
    let rows = rows.trim();
    let width = rows.lines().map(str::len).max().unwrap_or(0);
    let board = blank(rows.lines().count() as u64, width as u64)?;
    let cells = Plaintext::new(rows).map_err(unreadable)?;
    let board = fill(board, cells.map(|cell| cell.map_err(unreadable)))?;

    let name = comments().find_map(|(comment, _)| comment.strip_prefix("Name:"));
    let others = comments()
        .map(|(comment, _)| comment)
        .filter(|comment| !comment.starts_with("Name:"));
    Ok(described(board, name, others))
}

fn numbered(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim)
        .zip(1..)
}

/// Golly writes a bounded grid after a colon: `B3/S23:T20,20` is a torus.
fn check_rule(written: &str) -> Result<()> {
    let (rule, grid) = written
        .trim()
        .split_once(':')
        .unwrap_or((written.trim(), "P"));
    if !LIFE.contains(&rule.to_lowercase().as_str()) {
        let problem = format!("this pattern is for the rule {}, not Life", quoted(rule));
        return Err(Error::new(problem, "Choose a pattern for B3/S23."));
    }
    if !grid.starts_with(['P', 'p']) {
        let kind = if grid.starts_with(['T', 't']) {
            "a torus"
        } else {
            "joined edges"
        };
        let problem = format!(
            "this pattern is for a wrapping grid, {} ({kind})",
            quoted(grid)
        );
        return Err(Error::new(
            problem,
            "Here everything outside the board is dead. Choose a pattern for the plane.",
        ));
    }
    Ok(())
}

fn blank(rows: u64, cols: u64) -> Result<Board> {
    if rows.max(cols) > MAX_SIDE as u64 {
        return Err(too_large());
    }
    if rows.min(cols) == 0 {
        return Err(Error::new(
            "the pattern's box is empty",
            "Save it again, with its cells and its size.",
        ));
    }
    Ok(Board::from_fn(rows as usize, cols as usize, |_| 0))
}

fn fill(mut board: Board, live: impl Iterator<Item = Result<(i64, i64)>>) -> Result<Board> {
    for position in live {
        let (x, y) = position?;
        let cell = Cell {
            row: y as usize,
            col: x as usize,
        };
        if cell.row >= board.rows() || cell.col >= board.cols() {
            let problem = format!(
                "cell {cell} lies outside the declared box of {}",
                board.size()
            );
            return Err(Error::new(
                problem,
                "Correct `x` (the width) and `y` (the height) in the header.",
            ));
        }
        board[cell] = 1;
    }
    Ok(board)
}

fn described<'a>(
    board: Board,
    name: Option<&str>,
    comments: impl Iterator<Item = &'a str>,
) -> Case {
    let about: Vec<&str> = comments
        .map(str::trim)
        .filter(|comment| !comment.is_empty())
        .collect();
    Case {
        name: name.map(|name| name.trim().to_owned()),
        about: (!about.is_empty()).then(|| about.join("\n")),
        ..Case::new(board)
    }
}

fn not_a_cell(c: char, spelling: &str) -> Error {
    Error::new(
        format!("`{c}` is not a cell of a Life pattern"),
        format!("Use {spelling}."),
    )
}

fn unreadable(error: impl std::error::Error) -> Error {
    Error::new(error, "Save the pattern again.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[track_caller]
    fn refuses(result: Result<Case>, words: &str) {
        let error = result.err().expect("it was accepted").to_string();
        assert!(error.contains(words), "{error}");
    }

    #[test]
    fn rle_is_read_however_it_was_saved() {
        for text in [
            "x = 3, y = 3\nbo$2bo$3o!",
            "#CXRLE Pos=-7,-3\nx = 3, y = 3, rule = B3/S23\nbo$2\nbo$3o! and notes\nafter it",
            "\r\n#C note\r\n\r\nx=3,y=3,rule=23/3 \r\n.A$2.A$3A!\r\n",
            "x = 3, y = 3, rule = b3/s23:P30,30\rbo$2bo$3o!",
        ] {
            assert_eq!(
                from_rle(text).unwrap().board,
                board("010/001/111"),
                "{text}"
            );
        }
    }

    #[test]
    fn the_board_is_the_declared_box() {
        assert_eq!(
            from_rle("x = 3, y = 2\no!").unwrap().board,
            board("100/000")
        );
        assert_eq!(
            from_rle("x = 1000, y = 1\n999bo!")
                .unwrap()
                .board
                .population(),
            1
        );
    }

    #[test]
    fn the_name_and_the_credit_are_kept() {
        let rle = from_rle("#N Dot\n#O Its finder\n#C Small.\n#CXRLE Gen=1\nx = 1, y = 1\no!");
        for case in [
            rle.unwrap(),
            from_cells("!Name: Dot\n!Its finder\n!\n! Small.\nO").unwrap(),
        ] {
            assert_eq!(case.name.as_deref(), Some("Dot"));
            assert_eq!(case.about.as_deref(), Some("Its finder\nSmall."));
        }
    }

    #[test]
    fn cells_may_have_short_rows_and_blank_ones() {
        assert_eq!(
            from_cells("!x\n.O\n\n*..\n...\n\n").unwrap().board,
            board("010/000/100/000")
        );
    }

    #[test]
    fn other_rules_and_grids_are_refused_by_name() {
        refuses(
            from_rle("x = 1, y = 1, rule = B36/S23\no!"),
            "1: this pattern is for the rule `B36/S23`",
        );
        refuses(from_rle("#r 23/36\nx = 1, y = 1\no!"), "`23/36`");
        refuses(from_cells("!Rule: B2/S\nO"), "`B2/S`");
        refuses(
            from_rle("x = 1, y = 1, rule = B3/S23:T8,8\no!"),
            "`T8,8` (a torus)",
        );
        refuses(
            from_rle("x = 1, y = 1, rule = B3/S23:K8*,8\no!"),
            "wrapping grid",
        );
    }

    #[test]
    fn broken_and_oversized_patterns_are_refused() {
        refuses(from_rle("bo$2bo$3o!"), "header");
        refuses(from_rle("x = 0, y = 1\no!"), "empty");
        refuses(from_rle("x = 2, y = 1\n3o!"), "(0,2) lies outside");
        refuses(from_rle("x = 2, y = 1\n$o!"), "(1,0) lies outside");
        refuses(from_rle("x = 3, y = 3\nbo$2bo"), "closing `!`");
        refuses(from_rle("x = 3, y = 3\no$\nyX!"), "3: `y` is not a cell");
        refuses(from_rle("x = 1001, y = 1\no!"), "1,000 cells a side");
        refuses(
            from_rle("x = 1, y = 1\n999\n99999999999999999999o!"),
            "1,000 cells a side",
        );
        refuses(from_cells("!x\n.0."), "2: `0` is not a cell");
        refuses(from_cells(&"O\n".repeat(1001)), "1,000 cells a side");
    }

    #[test]
    fn padding_goes_on_every_side_within_the_limit() {
        assert_eq!(padded(&board("10"), 1).unwrap(), board("0000/0100/0000"));
        assert_eq!(padded(&board("10"), 499).unwrap().shape(), (999, 1000));
        assert!(padded(&board("101"), 499).is_err() && padded(&board("1"), usize::MAX).is_err());
    }
}
