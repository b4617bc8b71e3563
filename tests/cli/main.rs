//! Tests that drive the real binary.

mod add;
mod bench;
mod check;
#[cfg(unix)]
mod completions;
mod docs;
mod grade;
mod languages;
mod run;
mod runaway;
mod samples;
mod slips;
mod support;
mod teach;
mod watch;
