//! What the judge and a driver say to each other.
//!
//! A driver starts in an empty folder inside the build folder. It reads batches from stdin, a line
//! each: a mode and then boards, with a space before each. In a board, `;` ends each row.
//!
//! ```text
//! step 111; 01;11;
//! ```
//!
//! It answers in the file `answers`, where prints cannot get in the way, and flushes each line, so
//! that the judge knows which board a crash or a hang belongs to. Fields are separated by tabs.
//!
//! | Line | Meaning |
//! |---|---|
//! | `ready` | The driver has started. |
//! | `done` BOARD RETURNED \[BYTES\] \[STRAYED VALUE\] | One board's result. |
//! | `crash` LINE MESSAGE | It threw. LINE is 0 if unknown. The rest of the batch is dropped. |
//! | `load` LINE MESSAGE | The same, but from the top level of the file. |
//! | `frames` ADDRESS… | The process is about to die, here. |
//! | `invalid` LINE… | A syntax error. |
//! | `missing` | The file has no such function. |
//!
//! RETURNED is a new board that the function returned, or empty.
//! Anything but 0 and 1 is written in angle brackets: `0<-1><None>;`.

use crate::board::{Board, Cell};
use crate::model::Sides;
use crate::solution::Output;
use crate::support::text::quoted;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Step,
    /// Also report peak extra heap, in BYTES.
    Measure,
    /// One board, looked at closely. Prints are kept, and a language that reads past an edge
    /// without an error reports which, `left` or `right`, in STRAYED.
    Inspect,
}

/// What a solution did with one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub output: Output,
    /// A new board that the function returned, though it should return nothing.
    pub returned: Option<Board>,
    pub extra_bytes: Option<usize>,
    /// The edges that it read past without an error.
    pub strayed: Sides,
    /// What such a read gives.
    pub stray_value: String,
}

impl From<Output> for Reply {
    fn from(output: Output) -> Self {
        Self {
            output,
            returned: None,
            extra_bytes: None,
            strayed: Sides([false; 4]),
            stray_value: String::new(),
        }
    }
}

pub fn batch<'a>(mode: Mode, boards: impl IntoIterator<Item = &'a Board>) -> String {
    let mut line = String::from(match mode {
        Mode::Step => "step",
        Mode::Measure => "measure",
        Mode::Inspect => "inspect",
    });
    for board in boards {
        line.push(' ');
        for row in board.lines() {
            line.extend(row.iter().map(|&value| if value == 1 { '1' } else { '0' }));
            line.push(';');
        }
    }
    line + "\n"
}

/// Reads the fields after `done`.
pub fn reply(fields: &str, given: &Board) -> Reply {
    let mut fields = fields.split('\t');
    let [board, returned, bytes, strayed, stray_value] =
        [(); 5].map(|()| fields.next().unwrap_or_default());
    Reply {
        output: output(board, given),
        returned: output(returned, given).board().cloned(),
        extra_bytes: bytes.parse().ok(),
        stray_value: stray_value.to_owned(),
        strayed: Sides([
            false,
            false,
            strayed.contains("left"),
            strayed.contains("right"),
        ]),
    }
}

fn output(mut text: &str, given: &Board) -> Output {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    while let Some(first) = text.chars().next() {
        text = &text[first.len_utf8()..];
        match first {
            '0' => row.push(0),
            '1' => row.push(1),
            ';' => rows.push(std::mem::replace(&mut row, Vec::with_capacity(given.cols()))),
            _ => {
                let value;
                (value, text) = text.split_once('>').unwrap_or((text, ""));
                let cell = Cell { row: rows.len(), col: row.len() };
                match value.parse() {
                    Ok(number) => row.push(number),
                    Err(_) => return Output::Unreadable(not_a_cell(value, cell)),
                }
            }
        }
    }
    if !row.is_empty() {
        return Output::Unreadable(
            "The board holds plain numbers where its rows should be.".to_owned(),
        );
    }
    if rows.len() + rows.iter().map(Vec::len).sum::<usize>() > 256 + 9 * given.area() {
        return Output::Unreadable(
            "The board changed shape, and is now many times its size.".to_owned(),
        );
    }
    Output::from_rows(rows, given)
}

fn not_a_cell(value: &str, cell: Cell) -> String {
    let what =
        if value.parse().is_ok_and(f64::is_finite) { "neither 0 nor 1" } else { "not a number" };
    format!("{cell} holds {}, which is {what}.", quoted(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    fn unreadable(text: &str) -> String {
        match output(text, &board("00")) {
            Output::Unreadable(why) => why,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_batch_is_one_line() {
        assert_eq!(batch(Mode::Step, &[board("111"), board("01/11")]), "step 111; 01;11;\n");
    }

    #[test]
    fn every_field_of_an_answer_is_read() {
        let reply = reply("<2>1;\t10;\t96\tright", &board("00"));
        assert!(reply.output.is(&board("21")) && reply.strayed == Sides::RIGHT);
        assert_eq!((reply.returned, reply.extra_bytes), (Some(board("10")), Some(96)));
    }

    #[test]
    fn what_is_no_board_says_why() {
        assert_eq!(unreadable("0<'a;b'>;"), "(0,1) holds `'a;b'`, which is not a number.");
        assert_eq!(unreadable("<0.5>0;"), "(0,0) holds `0.5`, which is neither 0 nor 1.");
        assert!(unreadable("<0><1>").contains("where its rows should be"));
        assert!(unreadable(&"0;".repeat(500)).contains("changed shape"));
    }
}
