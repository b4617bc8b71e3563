use crate::languages::references::References;

pub static REFERENCES: References = References::Files {
    approaches: &[
        ("board-copy", include_str!("references/board_copy.cpp")),
        ("bit-encoding", include_str!("references/bit_encoding.cpp")),
        ("markers", include_str!("references/markers.cpp")),
    ],
    edits: include_str!("references/pitfalls.diff"),
};
