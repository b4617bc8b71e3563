//! Judging a learner's file: build it, try it on thousands of boards, find the smallest that it
//! gets wrong, and work out why. Each module uses only those listed before it.

pub mod boards;
mod halt;
mod pace;
mod shrink;
mod submission;
mod wire;

mod program;

mod worker;

mod gather;
mod space;

pub mod infinite;

mod counterexample;

pub mod replay;

pub mod diagnose;

mod report;

mod judge;

pub mod suggest;

#[cfg(test)]
mod conformance;

pub use boards::Question;
pub use counterexample::Counterexample;
pub use halt::Unloaded;
pub use judge::Judge;
pub use report::{Boardless, CutShort, Judged, Report, Search, Verdict};
pub use space::{Holder, Space};
#[cfg(test)]
pub use submission::Attempt;
pub use submission::Submission;
