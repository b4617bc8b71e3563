use crate::languages::references::References;

pub static REFERENCES: References = References::Files {
    approaches: &[
        ("board-copy", include_str!("references/board_copy.java")),
        ("bit-encoding", include_str!("references/bit_encoding.java")),
        ("markers", include_str!("references/markers.java")),
    ],
    edits: include_str!("references/pitfalls.diff"),
};
