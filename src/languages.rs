//! The languages that can be judged. A folder holds all that one of them needs, and nothing outside
//! it names that language's tools or knows the wording of their messages.

pub mod references;
pub mod splice;
pub mod syntax;

mod edit;
mod editing;
mod entry;
mod messages;

mod language;

pub mod attempts;

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

pub use edit::without_insertions;
pub use editing::Idioms;
pub use entry::{Entry, Exercise};
pub use language::{Compiler, Language};
pub use messages::Warning;
pub use rust::RUST;

use std::path::Path;

use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::listed;

pub static LANGUAGES: [&Language; 5] = [
    &RUST,
    &python::PYTHON,
    &cpp::CPP,
    &java::JAVA,
    &javascript::JAVASCRIPT,
];

/// The language that a file's name stands for.
pub fn of(path: &Path) -> Result<&'static Language> {
    let extension = files::extension(path);
    let found = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension));
    found.copied().ok_or_else(|| {
        Error::new("cannot tell the language from this name", naming()).in_file(path)
    })
}

/// ".rs, .py or .js"
pub fn extensions() -> String {
    listed(LANGUAGES.map(|language| format!(".{}", language.extensions[0])), "or")
}

pub fn naming() -> String {
    format!("A solution's name ends in {}.", extensions())
}
