//! Tests that drive the real binary.

mod add;
mod bench;
mod check;
mod docs;
mod languages;
mod run;
mod runaway;
mod samples;
mod support;
mod teach;
mod watch;
