use crate::languages::references::{References, Solutions};

pub static REFERENCES: References = References {
    infinite_starter: include_str!("starter_infinite.py"),
    solutions: Solutions::Translated {
        approaches: &[
            ("board-copy", include_str!("references/board_copy.py")),
            ("bit-encoding", include_str!("references/bit_encoding.py")),
            ("markers", include_str!("references/markers.py")),
            ("live-set", include_str!("references/live_set.py")),
        ],
        edits: include_str!("references/pitfalls.diff"),
    },
};
