//! What every other module leans on. None of it knows of Life.

pub mod error;
pub mod files;
pub mod heap;
pub mod text;
