use crate::languages::references::{References, Solutions};

pub static REFERENCES: References = References {
    infinite_starter: include_str!("starter_infinite.java"),
    solutions: Solutions::Translated {
        approaches: &[
            ("board-copy", include_str!("references/board_copy.java")),
            ("bit-encoding", include_str!("references/bit_encoding.java")),
            ("markers", include_str!("references/markers.java")),
            ("live-set", include_str!("references/live_set.java")),
        ],
        edits: include_str!("references/pitfalls.diff"),
    },
};
