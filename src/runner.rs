//! Builds and processes, kept within limits and never left behind. Nothing here knows of Life.

mod build;
mod process;
mod session;

pub use build::{Build, Tool};
pub use process::{interrupt, is_interrupted};
pub use session::{Event, Session};
