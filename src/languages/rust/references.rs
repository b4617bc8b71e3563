use crate::languages::references::References;

pub static REFERENCES: References = References::Originals;
