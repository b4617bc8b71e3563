//! A temporary folder of source files, and the tools that run in it.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, Process};

/// A command line, in which `{}` stands for the build folder.
#[derive(Clone, Copy)]
pub struct Tool<'a> {
    pub words: &'a [&'a str],
    pub environment: &'a [(&'a str, &'a str)],
}

/// Dropping it removes the folder.
pub struct Build {
    folder: TempDir,
}

impl<'a> Tool<'a> {
    pub const fn new(words: &'a [&'a str]) -> Self {
        Self { words, environment: &[] }
    }

    pub fn name(&self) -> &'a str {
        self.words[0].trim_start_matches("{}/")
    }
}

impl Build {
    pub fn new() -> io::Result<Self> {
        Ok(Self { folder: tempfile::Builder::new().prefix("life-kata-").tempdir()? })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs a tool to its end, and returns what it printed. It has no status if it took too long.
    pub fn run(&self, tool: Tool, patience: Duration) -> io::Result<(Option<ExitStatus>, String)> {
        let mut process = Process::spawn(self.command(tool), true)?;
        let status = process::poll(patience, || process.exit_status())?;
        Ok((status, process.finish()))
    }

    pub(super) fn command(&self, tool: Tool) -> Command {
        let folder = self.folder();
        let mut words = tool.words.iter().map(|word| match word.strip_prefix("{}") {
            Some(name) => folder.join(name.trim_start_matches('/')).into_os_string(),
            None => word.into(),
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).current_dir(folder).envs(tool.environment.iter().copied());
        // The tools' own temporary files then go when the folder does, even if the tool is killed.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command
    }
}
