use crate::languages::references::{References, Solutions};

pub static REFERENCES: References = References {
    infinite_starter: include_str!("starter_infinite.js"),
    solutions: Solutions::Translated {
        approaches: &[
            ("board-copy", include_str!("references/board_copy.js")),
            ("bit-encoding", include_str!("references/bit_encoding.js")),
            ("markers", include_str!("references/markers.js")),
            ("live-set", include_str!("references/live_set.js")),
        ],
        edits: include_str!("references/pitfalls.diff"),
    },
};
