use crate::languages::references::{References, Solutions};

pub static REFERENCES: References = References {
    infinite_starter: include_str!("starter_infinite.cpp"),
    solutions: Solutions::Translated {
        approaches: &[
            ("board-copy", include_str!("references/board_copy.cpp")),
            ("bit-encoding", include_str!("references/bit_encoding.cpp")),
            ("markers", include_str!("references/markers.cpp")),
            ("live-set", include_str!("references/live_set.cpp")),
        ],
        edits: include_str!("references/pitfalls.diff"),
    },
};
