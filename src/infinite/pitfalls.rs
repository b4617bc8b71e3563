//! The wrong solutions for the infinite board. Each is marked `// Bug:`, and has its lesson beside
//! it. `check` calls them on any legal input, so none may take room or time by the distance
//! between cells.

use super::solution::Solution;
use crate::lesson::Lesson;
use crate::support::error::{Error, Result};
use crate::support::text::{listed, quoted, suggestion};

pub struct Pitfall {
    pub solution: Solution,
    pub lesson: Lesson,
}

/// An entry has the stem of the pitfall's two files in `pitfalls/`, and its id.
macro_rules! register {
    ($($file:ident: $id:literal,)*) => {
        $(mod $file;)*

        pub static PITFALLS: &[&Pitfall] = &[$(&Pitfall {
            solution: Solution {
                id: $id,
                step: $file::game_of_life_infinite,
                source: include_str!(concat!("pitfalls/", stringify!($file), ".rs")),
            },
            lesson: Lesson(include_str!(concat!("pitfalls/", stringify!($file), ".md"))),
        }),*];
    };
}

register! {
    no_births: "no-births",
    no_margin: "no-margin",
    empty_minimum: "empty-minimum",
    lost_negatives: "lost-negatives",
    fixed_grid: "fixed-grid",
    colliding_keys: "colliding-keys",
    same_set: "same-set",
}

impl Pitfall {
    pub fn find(id: &str) -> Result<&'static Self> {
        let found = PITFALLS.iter().copied().find(|pitfall| pitfall.id() == id);
        found.ok_or_else(|| {
            let ids = || PITFALLS.iter().map(|pitfall| pitfall.id());
            Error::new(
                format!("{} is no pitfall of the infinite board", quoted(id)),
                format!("{}They are {}.", suggestion(id, ids()), listed(ids(), "and")),
            )
        })
    }

    pub fn id(&self) -> &'static str {
        self.solution.id
    }

    /// The id of the case that was written to show this pitfall.
    pub fn case_id(&self) -> String {
        format!("infinite/pitfalls/{}", self.id())
    }
}

impl PartialEq for Pitfall {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}
