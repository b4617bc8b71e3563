//! A learner's file.

use std::path::{Path, PathBuf};

use crate::languages::{self, Language};
use crate::support::error::Result;
use crate::support::files;

#[derive(Clone)]
pub struct Submission {
    pub file: PathBuf,
    pub language: &'static Language,
    pub source: String,
}

impl Submission {
    pub fn read(file: &Path) -> Result<Self> {
        let source = files::read_text(file)?;
        Ok(Self { file: file.to_owned(), language: languages::of(file)?, source })
    }
}
