//! The wrong solutions. Each file in `pitfalls/` is an approach with one edit, marked `// Bug:`.

#![allow(clippy::needless_range_loop, reason = "cells are known by row and column")]

use crate::approaches::{Approach, BIT_ENCODING, BOARD_COPY};
use crate::error::{Error, Result};
use crate::lesson::Lesson;
use crate::model::{Beyond, Counts, Model, Sides, Visits, Writes};
use crate::solution::Solution;
use crate::text::{quoted, suggestion};

pub struct Pitfall {
    pub solution: Solution,
    pub based_on: &'static Approach,
    pub lesson: Lesson,
}

/// An entry names the file in `pitfalls/`, the id (which is also the file in `lessons/`), the
/// approach that was edited and, if there is one, the model of what the code does.
macro_rules! register {
    ($($file:ident: $id:literal, $approach:ident, $model:expr;)*) => {
        $(mod $file;)*

        pub static PITFALLS: &[Pitfall] = &[$(Pitfall {
            solution: Solution {
                id: $id,
                step: $file::game_of_life,
                source: include_str!(concat!("pitfalls/", stringify!($file), ".rs")),
                model: $model,
            },
            based_on: &$approach,
            lesson: Lesson(include_str!(concat!("lessons/", $id, ".md"))),
        }),*];
    };
}

const RIGHT: Model = Model::RIGHT;

/// The first entries are the five classic mistakes. The one about birth comes in two forms.
pub const CLASSIC: usize = 6;

register! {
    same_board: "same-board", BOARD_COPY, Some(RIGHT.writes(Writes::SameBoard));
    missing_mask: "missing-mask", BIT_ENCODING, Some(RIGHT.writes(Writes::Unmasked));
    early_shift: "early-shift", BIT_ENCODING, Some(RIGHT.writes(Writes::EarlyShift));
    birth_two_or_more: "birth-two-or-more", BOARD_COPY, Some(RIGHT.birth(Counts::at_least(2)));
    birth_three_or_more: "birth-three-or-more", BOARD_COPY, Some(RIGHT.birth(Counts::at_least(3)));
    missing_else: "missing-else", BOARD_COPY, Some(RIGHT.survival(Counts::ALL));

    board_untouched: "board-untouched", BOARD_COPY, Some(RIGHT.writes(Writes::Discarded));
    counts_self: "counts-self", BOARD_COPY, Some(RIGHT.weights([1, 1, 1, 1, 1, 1, 1, 1, 1]));
    missing_direction: "missing-direction", BOARD_COPY,
        Some(RIGHT.weights([1, 1, 1, 1, 0, 1, 0, 1, 1]));
    wraps_around: "wraps-around", BOARD_COPY, Some(RIGHT.past(Beyond::Wraps, Sides::ALL));
    negative_index: "negative-index", BOARD_COPY, Some(RIGHT.past(Beyond::Wraps, Sides::TOP_LEFT));
    flat_index: "flat-index", BOARD_COPY, Some(RIGHT.past(Beyond::Spills, Sides::LEFT_RIGHT));
    skips_border: "skips-border", BOARD_COPY, Some(RIGHT.visits(Visits::Keeps(Sides::ALL)));
    rows_cols_swapped: "rows-cols-swapped", BOARD_COPY, Some(RIGHT.visits(Visits::Square));
    out_of_bounds: "out-of-bounds", BOARD_COPY, Some(RIGHT.past(Beyond::Crashes, Sides::RIGHT));
    wrong_rule: "wrong-rule", BOARD_COPY, Some(RIGHT.survival(Counts::only(2)));
}

impl Pitfall {
    pub fn find(id: &str) -> Result<&'static Self> {
        let found = PITFALLS.iter().find(|pitfall| pitfall.id() == id);
        found.ok_or_else(|| {
            let nearest = suggestion(id, PITFALLS.iter().map(Self::id));
            Error::new(
                format!("unknown pitfall {}", quoted(id)),
                format!("{nearest}`life-kata explain` lists them all."),
            )
        })
    }

    pub fn id(&self) -> &'static str {
        self.solution.id
    }

    /// The id of the case that was written to show this pitfall.
    pub fn case_id(&self) -> String {
        format!("pitfalls/{}", self.id())
    }
}
