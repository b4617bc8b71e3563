//! A solution and its driver, built in a temporary folder.

use std::io;
use std::time::Duration;

use super::submission::Submission;
use crate::languages::Language;
use crate::runner::{Build, Session, Tool};
use crate::support::error::Error;
use crate::support::files;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Program {
    pub language: &'static Language,
    pub build: Build,
}

/// Why judging ended before any verdict on boards.
pub enum Halt {
    /// It does not compile, or holds no solution. These are the compiler's words.
    Invalid(String),
    Trouble(Error),
}

impl Program {
    pub fn build(submission: &Submission) -> Result<Self, Halt> {
        let (language, build) = (submission.language, Build::new()?);
        let source = (language.adapt)(submission.source.clone());
        for (name, text) in language.driver.iter().chain([&(language.file, &*source)]) {
            files::create(&build.folder().join(name), text)?;
        }
        let program = Self { language, build };
        if let Some(compiler) = language.compile {
            program.compile(compiler)?;
        }
        Ok(program)
    }

    pub fn start(&self, capture_stdout: bool) -> Result<Session, Halt> {
        Session::start(&self.build, self.language.run, capture_stdout)
            .map_err(|error| self.unusable(self.language.run, &error.to_string()))
    }

    /// The toolchain is missing or broken, which is no fault of the solution's.
    pub fn unusable(&self, tool: Tool, reason: &str) -> Halt {
        let Language { name, toolchain, .. } = self.language;
        Halt::Trouble(Error::new(
            format!("cannot run `{}`: {}", tool.name(), reason.trim()),
            format!("To judge {name}, install {toolchain} and put it on PATH."),
        ))
    }

    fn compile(&self, compiler: Tool) -> Result<(), Halt> {
        let ran = self.build.run(compiler, COMPILE_TIMEOUT);
        let (status, messages) =
            ran.map_err(|error| self.unusable(compiler, &error.to_string()))?;
        let Language { driver, file, wording, .. } = self.language;
        let mut blamed = driver.iter().map(|(name, _)| name).chain([file]).chain(wording.bad_link);
        match status {
            Some(status) if status.success() => Ok(()),
            None => Err(Halt::Invalid("The compiler did not finish within a minute.".to_owned())),
            Some(_) if blamed.any(|words| messages.contains(words)) => Err(Halt::Invalid(messages)),
            Some(_) => Err(self.unusable(compiler, messages.lines().next().unwrap_or("it failed"))),
        }
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Trouble(error)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        let remedy =
            "Check that the temporary folder exists, has room, and allows programs to run.";
        Self::Trouble(Error::new(format!("cannot run the solution: {error}"), remedy))
    }
}
