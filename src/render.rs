//! Outcomes → terminal text, JSON and the lesson page. Nothing here prints.
//!
//! Terminal text always carries color. The stream that it is printed to strips it where needed.

pub mod bench;
mod boards;
pub mod class;
mod counterexample;
pub mod explain;
pub mod json;
mod narrate;
pub mod outcome;
pub mod page;
pub mod report;
pub mod style;
mod table;
pub mod trace;
