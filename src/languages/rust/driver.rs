//! Runs a Rust solution for the judge. The protocol is described in `wire.rs`.
//!
//! This file is compiled on every check, unoptimized. Each iterator and each generic string method
//! would cost milliseconds, to compile and again to run, so it makes do with plain loops.

mod heap;
mod solution;

use std::any::Any;
use std::fs::File;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

type Board = Vec<Vec<i32>>;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting;

static PANIC_LINE: AtomicU32 = AtomicU32::new(0);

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

fn main() {
    panic::set_hook(Box::new(|info| match info.location() {
        Some(place) if place.file() == "solution.rs" => PANIC_LINE.store(place.line(), Relaxed),
        _ => PANIC_LINE.store(0, Relaxed),
    }));
    let Ok(mut answers) = File::create("answers") else {
        return;
    };
    let mut send =
        |line: &[u8]| assert!(matches!(answers.write(line), Ok(all) if all == line.len()));
    send(b"ready\n");

    let (mut batch, mut answer) = (String::new(), Vec::new());
    while let Ok(1..) = io::stdin().read_line(&mut batch) {
        let (text, mut at) = (batch.as_bytes(), 0);
        while text[at] != b' ' {
            at += 1;
        }
        let (is_measure, is_inspect) = (text[0] == b'm', text[0] == b'i');
        let mut survived = true;
        while survived && text[at] == b' ' {
            survived = judge(&mut parse(text, &mut at), is_measure, &mut answer);
            if is_inspect {
                // Flushes a last print that has no newline of its own.
                println!();
            }
            answer.push(b'\n');
            send(&answer);
            answer.clear();
        }
        batch.clear();
    }
}

fn judge(board: &mut Board, measure: bool, answer: &mut Vec<u8>) -> bool {
    if measure {
        heap::start();
    }
    let result = panic::catch_unwind(AssertUnwindSafe(|| solution::call_solution(board)));
    let bytes = heap::stop();
    let returned = match &result {
        Ok(result) => match result.downcast_ref::<Box<dyn Any>>() {
            Some(from_bare_function) => from_bare_function,
            None => result,
        },
        Err(payload) => {
            crash(&**payload, answer);
            return false;
        }
    };
    if returned.is::<Missing>() {
        write("missing", answer);
        return false;
    }
    write("done\t", answer);
    encode(board, answer);
    answer.push(b'\t');
    if let Some(board) = returned.downcast_ref::<Board>() {
        encode(board, answer);
    }
    if measure {
        write(&format!("\t{bytes}"), answer);
    }
    true
}

fn crash(payload: &dyn Any, answer: &mut Vec<u8>) {
    let message = match (payload.downcast_ref::<String>(), payload.downcast_ref::<&str>()) {
        (Some(formatted), _) => formatted,
        (_, Some(literal)) => *literal,
        _ => "a panic",
    };
    write(&format!("crash\t{}\t{message}", PANIC_LINE.load(Relaxed)), answer);
}

fn parse(text: &[u8], at: &mut usize) -> Board {
    *at += 1;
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
    board
}

fn encode(mut rows: &[Vec<i32>], answer: &mut Vec<u8>) {
    while let [row, rest @ ..] = rows {
        let mut cells = row.as_slice();
        while let [cell, rest @ ..] = cells {
            match cell {
                0 | 1 => answer.push(b'0' + *cell as u8),
                _ => write(&format!("<{cell}>"), answer),
            }
            cells = rest;
        }
        answer.push(b';');
        rows = rest;
    }
}

/// An answer is one line, whatever a message holds.
fn write(text: &str, answer: &mut Vec<u8>) {
    let mut bytes = text.as_bytes();
    while let [byte, rest @ ..] = bytes {
        answer.push(if *byte == b'\n' { b' ' } else { *byte });
        bytes = rest;
    }
}
