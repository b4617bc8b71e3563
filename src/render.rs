//! Outcomes → terminal text, JSON and the lesson page. Nothing here prints.
//!
//! Terminal text always carries color. The stream that it is printed to strips it where needed.

mod boards;
pub mod json;
pub mod outcome;
pub mod style;
mod table;
