use crate::languages::references::References;

pub static REFERENCES: References = References::Files {
    approaches: &[
        ("board-copy", include_str!("references/board_copy.js")),
        ("bit-encoding", include_str!("references/bit_encoding.js")),
        ("markers", include_str!("references/markers.js")),
    ],
    edits: include_str!("references/pitfalls.diff"),
};
