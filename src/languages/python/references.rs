use crate::languages::references::References;

pub static REFERENCES: References = References::Files {
    approaches: &[
        ("board-copy", include_str!("references/board_copy.py")),
        ("bit-encoding", include_str!("references/bit_encoding.py")),
        ("markers", include_str!("references/markers.py")),
    ],
    edits: include_str!("references/pitfalls.diff"),
};
