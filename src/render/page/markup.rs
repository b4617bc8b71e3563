//! Pieces that every part of the page uses.

use maud::{Markup, html};

use crate::board::{Board, Cell};

pub fn link(id: &str) -> Markup {
    html! { a href={ "#" (id) } { (id) } }
}

/// Lesson text, in which backticks mark code.
pub fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// A board that does not change.
pub fn still(caption: &str, board: &Board) -> Markup {
    html! {
        figure role="img" aria-label={ (caption) ": " (board.to_lists()) } {
            figcaption { (caption) }
            (grid(board.shape(), |cell| disc(board, cell), html! {}))
        }
    }
}

pub fn disc(board: &Board, cell: Cell) -> Markup {
    html! { span.cell.alive[board[cell] == 1] {} }
}

/// Cells under the numbers of their columns, and beside those of their rows.
pub fn grid((rows, cols): (usize, usize), cell: impl Fn(Cell) -> Markup, over: Markup) -> Markup {
    html! {
        div.grid aria-hidden="true" style={ "--cols:" (cols) } {
            span {}
            @for col in 0..cols { span.axis { (col) } }
            @for row in 0..rows {
                span.axis { (row) }
                @for col in 0..cols { (cell(Cell { row, col })) }
            }
            (over)
        }
    }
}
