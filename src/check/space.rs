//! Whether a solution works in place: how its peak extra heap grows with the board.

use serde::Serialize;

use super::boards::Question;
use super::program::Halt;
use super::wire::Mode;
use super::worker::Worker;
use crate::board::{Board, PROBLEM_SIDE};
use crate::languages::Language;

const SHORT: usize = 4;

/// Growth up to this many bytes is noise, such as a longer number in a debugging string.
const NOISE: usize = 15;

/// On the large square, a runtime may also allocate each large integer.
const SQUARE_NOISE: usize = 192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Space {
    Constant,
    /// A row or a column.
    Row,
    Board,
}

/// The long boards lie outside the problem. A solution may fail them, and is then measured on the
/// longest that it has to handle.
pub fn measure(worker: &mut Worker, language: &Language) -> Result<Option<Space>, Halt> {
    let Some(long) = language.measured_side else {
        return Ok(None);
    };
    match probe(worker, long)? {
        None => probe(worker, PROBLEM_SIDE),
        space => Ok(space),
    }
}

fn probe(worker: &mut Worker, long: usize) -> Result<Option<Space>, Halt> {
    let mut rng = fastrand::Rng::with_seed(3);
    // Several small boards, so that every branch has allocated whatever it does for one cell.
    // The first is only a warm-up for buffers that are made once.
    let mut boards: Vec<Board> = [100, 100, 90, 70, 60, 50, 50, 40, 30, 20]
        .map(|percent| Board::random(SHORT, SHORT, percent, &mut rng))
        .into();
    let long_shapes = [(SHORT, long), (long, SHORT), (long, long)];
    boards.extend(long_shapes.map(|(rows, cols)| Board::random(rows, cols, 50, &mut rng)));

    worker.send(Mode::Measure, &boards)?;
    let mut peaks = Vec::new();
    for Question { board, expected } in boards.into_iter().map(Question::from) {
        let reply = worker.receive(&board)?;
        match reply.extra_bytes.filter(|_| reply.output.is(&expected)) {
            Some(bytes) => peaks.push(bytes),
            None => {
                worker.stop();
                return Ok(None);
            }
        }
    }
    let [_, small @ .., wide, tall, square] = &peaks[..] else {
        return Ok(None);
    };
    let base = small.iter().copied().max().unwrap_or(0);
    let [wide, tall, square] = [wide, tall, square].map(|peak| peak.saturating_sub(base));
    Ok(Some(classify(wide, tall, square, long)))
}

/// Each figure is the growth in bytes over a small board.
fn classify(wide: usize, tall: usize, square: usize, long: usize) -> Space {
    let grows_with_a_side = wide.max(tall) > NOISE;
    // Rows and columns together account for `wide + tall`. Whatever is left grew with the area.
    let quarter_bit_a_cell = (long - SHORT).pow(2) / 32;
    let beyond_sides = square.saturating_sub(wide + tall);
    // A buffer as long as the shorter side grows only on the square, and by a few words a line.
    let area_threshold = if grows_with_a_side { quarter_bit_a_cell } else { 64 * long };
    if beyond_sides > area_threshold + SQUARE_NOISE {
        Space::Board
    } else if grows_with_a_side || square > SQUARE_NOISE {
        Space::Row
    } else {
        Space::Constant
    }
}
