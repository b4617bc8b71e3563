//! What a stepper shows at each step. `page.js` declares the same types.

use serde::Serialize;

use crate::approaches::{BOARD_COPY, next_generation};
use crate::board::{Board, Cell};
use crate::case::Case;
use crate::model::{Action, CENTER, Source, Step, Trace, Writes};
use crate::render::narrate;
use crate::solution::{Output, Solution};
use crate::support::text::counted;
use crate::{exhibit, harness};

/// Every frame holds the whole board, so a larger one is shown only before and after.
const STEPPED_CELLS: usize = 100;

#[derive(Serialize)]
struct Run {
    title: String,
    cols: usize,
    /// What the board that is being read is called.
    source: &'static str,
    /// Whether that board's cells are shown as two bits.
    bits: bool,
    /// The start, a frame for each cell, and the end.
    frames: Vec<Frame>,
}

/// Boards are flat, and cells are indexes into them.
#[derive(Clone, Default, Serialize)]
struct Frame {
    source: Vec<i32>,
    /// `None` where nothing is decided yet.
    result: Vec<Option<i32>>,
    current: Option<usize>,
    reads: Vec<Read>,
    wrong: Vec<usize>,
    text: String,
    slip: String,
}

#[derive(Clone, Serialize)]
struct Read {
    cell: usize,
    adds: i32,
    wrong: bool,
}

/// With two solutions, the first is the right one.
pub fn json(case: &Case, solutions: &[&Solution]) -> String {
    let is_small = case.board.area() <= STEPPED_CELLS;
    let traces: Option<Vec<Trace>> = solutions
        .iter()
        .map(|solution| exhibit::trace(solution, case).filter(|_| is_small))
        .collect();
    let run = |(index, solution): (usize, &&Solution)| {
        let trace = traces.as_ref().map(|traces| &traces[index]);
        let writes = trace.map(|trace| trace.model.writes);
        let role = if solutions.len() == 1 { "" } else { ["✓ Right: ", "✗ Wrong: "][index] };
        Run {
            title: format!("{role}{}", solution.id),
            cols: case.board.cols(),
            source: match writes {
                None => "Before",
                Some(Writes::Copy | Writes::Discarded) => "Reads the copy",
                Some(Writes::HighBit | Writes::Unmasked) => "Bits: next, now",
                Some(_) => "Reads the board",
            },
            bits: writes.is_some_and(Writes::shifts_later),
            frames: trace.map_or_else(|| before_and_after(solution, case), stepped),
        }
    };
    let runs: Vec<Run> = solutions.iter().enumerate().map(run).collect();
    serde_json::to_string(&runs).expect("every key is text")
}

fn stepped(trace: &Trace) -> Vec<Frame> {
    let (board, writes) = (&trace.board, trace.model.writes);
    let mut frames = vec![start(board)];
    let mut state = start(board);
    for step in &trace.steps {
        let here = index(board, step.cell);
        // A mark in the high bit spoils nothing for the cell itself, so it shows at once.
        if writes.shifts_later() {
            state.source[here] = step.stored;
        }
        if step.action != Action::CrashedReading {
            state.result[here] =
                Some(if writes == Writes::Discarded { step.old } else { step.next });
        }
        let is_wrong_yet = trace.is_wrong(step) && narrate::decoding_slip(step).is_none();
        state.wrong.extend(is_wrong_yet.then_some(here));
        let words = [
            Some(narrate::conclusion(step)),
            narrate::write(&trace.model, step),
        ];
        frames.push(Frame {
            current: Some(here),
            reads: reads(board, step),
            text: words.into_iter().flatten().collect::<Vec<_>>().join(" "),
            slip: narrate::slips(trace, step).join(" "),
            ..state.clone()
        });
        if writes.leaks() {
            state.source[here] = step.stored;
        }
    }
    for step in trace.marked() {
        let here = index(board, step.cell);
        (state.source[here], state.result[here]) = (step.ends_as, Some(step.ends_as));
        let slip = narrate::decoding_slip(step);
        state.wrong.extend(slip.is_some().then_some(here));
        let (text, slip) = (narrate::decoding(step), slip.unwrap_or_default());
        frames.push(Frame { current: Some(here), text, slip, ..state.clone() });
    }
    if let Some(result) = &trace.result {
        let mut last = end(state, result, &next_generation(board));
        if writes.shifts_later() {
            last.source = flat(result);
            last.text = format!("{} {}", narrate::SHIFT_PASS, last.text);
        }
        frames.push(last);
    }
    frames
}

fn before_and_after(solution: &Solution, case: &Case) -> Vec<Frame> {
    let first = start(&case.board);
    let last = match (harness::output(solution, case), harness::output(&BOARD_COPY.solution, case))
    {
        (Output::Board(got), Output::Board(expected)) => end(first.clone(), &got, &expected),
        _ => Frame {
            text: String::new(),
            slip: "It crashes, or changes the board's shape.".to_owned(),
            ..first.clone()
        },
    };
    vec![first, last]
}

fn start(board: &Board) -> Frame {
    Frame {
        source: flat(board),
        result: vec![None; board.area()],
        text: "Nothing has been visited yet.".to_owned(),
        ..Frame::default()
    }
}

fn end(state: Frame, got: &Board, expected: &Board) -> Frame {
    let wrong: Vec<usize> = got.differences(expected).map(|cell| index(got, cell)).collect();
    Frame {
        result: flat(got).into_iter().map(Some).collect(),
        text: match wrong.len() {
            0 => "Done. Every cell is right.".to_owned(),
            count => format!("Done, with {}.", counted(count, "wrong cell")),
        },
        wrong,
        ..state
    }
}

/// A neighbor that was missed is shown where it lies, as adding nothing.
fn reads(board: &Board, step: &Step) -> Vec<Read> {
    let misreads: Vec<usize> = step.misreads().collect();
    let read = |position: usize| {
        let wrong = misreads.contains(&position);
        let sources = [
            step.reads[position].source,
            step.right_reads[position].source,
        ];
        let cell = sources.into_iter().find_map(|source| match source {
            Source::Cell(cell) => Some(index(board, cell)),
            _ => None,
        })?;
        let is_shown = step.action != Action::Skipped && (position != CENTER || wrong);
        is_shown.then_some(Read { cell, adds: step.reads[position].adds, wrong })
    };
    (0..9).filter_map(read).collect()
}

fn flat(board: &Board) -> Vec<i32> {
    board.to_rows().concat()
}

fn index(board: &Board, cell: Cell) -> usize {
    cell.row * board.cols() + cell.col
}
