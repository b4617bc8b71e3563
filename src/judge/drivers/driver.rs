//! Runs a Rust solution for the judge. The protocol is described in `wire.rs`.

mod heap;
mod solution;

use std::any::Any;
use std::fs::File;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

type Board = Vec<Vec<i32>>;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting;

static CRASH: Mutex<String> = Mutex::new(String::new());

/// The solution's file imports these by `*`, so that its own definitions win.
mod supplied {
    pub struct Solution;

    pub fn game_of_life(_: &mut super::Board) -> super::Missing {
        super::Missing
    }
}

// People who keep all their solutions in one crate write `use crate::Solution`.
pub use supplied::Solution;

pub struct Missing;

fn main() -> io::Result<()> {
    let mut answers = File::create("answers")?;
    panic::set_hook(Box::new(|info| {
        let place = info.location().filter(|place| place.file() == "solution.rs");
        let line = place.map_or(0, panic::Location::line);
        let text = info.to_string().replace('\n', " ");
        let message = text.split_once(": ").map_or("", |(_, message)| message);
        *CRASH.lock().unwrap() = format!("crash\t{line}\t{message}\n");
    }));
    answers.write_all(b"ready\n")?;

    let mut batch = String::new();
    let mut answer = Vec::new();
    while io::stdin().read_line(&mut batch)? > 0 {
        let mut at = batch.find(' ').unwrap_or(0) + 1;
        while at < batch.len() {
            let mut board = parse(batch.as_bytes(), &mut at);
            answer.clear();
            let survived = judge(&mut board, batch.starts_with("measure"), &mut answer);
            io::stdout().flush()?;
            answers.write_all(&answer)?;
            if !survived {
                break;
            }
        }
        batch.clear();
    }
    Ok(())
}

fn judge(board: &mut Board, measure: bool, answer: &mut Vec<u8>) -> bool {
    let mut result = None;
    let mut call = || result = panic::catch_unwind(AssertUnwindSafe(|| solution::call_solution(board))).ok();
    let bytes = if measure {
        Some(heap::peak_extra_bytes(call))
    } else {
        call();
        None
    };
    let Some(result) = result else {
        answer.extend_from_slice(CRASH.lock().unwrap().as_bytes());
        return false;
    };
    let returned = result.downcast_ref::<Box<dyn Any>>().unwrap_or(&result);
    if returned.is::<Missing>() {
        answer.extend_from_slice(b"missing\n");
        return false;
    }
    answer.extend_from_slice(b"done\t");
    encode(board, answer);
    answer.push(b'\t');
    if let Some(board) = returned.downcast_ref::<Board>() {
        encode(board, answer);
    }
    if let Some(bytes) = bytes {
        answer.extend_from_slice(format!("\t{bytes}").as_bytes());
    }
    answer.push(b'\n');
    true
}

// This file is compiled unoptimized on every check. There, plain loops beat iterators by far.

fn parse(text: &[u8], at: &mut usize) -> Board {
    let mut cols = 0;
    while text[*at + cols] != b';' {
        cols += 1;
    }
    let mut board = Vec::new();
    while text[*at] >= b'0' {
        let mut row = vec![0; cols];
        let (cells, mut col) = (row.as_mut_slice(), 0);
        while col < cols {
            cells[col] = (text[*at + col] - b'0') as i32;
            col += 1;
        }
        board.push(row);
        *at += cols + 1;
    }
    *at += 1;
    board
}

fn encode(board: &Board, answer: &mut Vec<u8>) {
    for row in board {
        let mut cells = row.as_slice();
        while let [cell, rest @ ..] = cells {
            match cell {
                0 => answer.push(b'0'),
                1 => answer.push(b'1'),
                _ => answer.extend_from_slice(format!("<{cell}>").as_bytes()),
            }
            cells = rest;
        }
        answer.push(b';');
    }
}
