use crate::languages::references::{References, Solutions};

pub static REFERENCES: References = References {
    infinite_starter: include_str!("starter_infinite.rs"),
    solutions: Solutions::Originals,
};
