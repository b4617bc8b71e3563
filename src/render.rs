//! Finished data → terminal text, JSON and the lesson page. Nothing here prints.
//!
//! Terminal text always carries color. The stream that it is printed to strips it where needed.

pub mod bench;
mod boards;
pub mod case_run;
pub mod class;
mod counterexample;
mod excerpt;
pub mod explain;
pub mod grade;
mod hints;
pub mod json;
mod narrate;
mod note;
pub mod page;
mod plane;
pub mod replay;
pub mod run;
pub mod style;
mod suggestion;
mod table;
pub mod trace;
pub mod verdict;
