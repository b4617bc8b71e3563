//! A solution and its driver, built in a temporary folder.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::language::EXECUTABLE;
use super::process::{self, Process};
use super::{Halt, Language};
use crate::error::Error;
use crate::files;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Program {
    pub language: &'static Language,
    folder: TempDir,
}

impl Program {
    pub fn build(language: &'static Language, source: &str) -> Result<Self, Halt> {
        let folder = tempfile::Builder::new().prefix("life-kata-").tempdir()?;
        let source = (language.adapt)(source.to_owned());
        for (name, text) in language.driver.iter().chain([&(language.file, &*source)]) {
            files::create(&folder.path().join(name), text)?;
        }
        let program = Self { language, folder };
        if !language.compile.is_empty() {
            program.compile()?;
        }
        Ok(program)
    }

    /// A folder for one process to work in, inside the build folder.
    pub fn workplace(&self) -> io::Result<TempDir> {
        TempDir::new_in(&self.folder)
    }

    pub fn start(&self, workplace: &Path, capture_stdout: bool) -> Result<Process, Halt> {
        let mut command = self.command(self.language.run);
        // The same order of sets on every run, and no NumPy threads to fill the memory.
        command.current_dir(workplace).env("PYTHONHASHSEED", "0").env("OMP_NUM_THREADS", "1");
        process::restrain(&mut command);
        Process::spawn(command, capture_stdout)
            .map_err(|error| self.unusable(self.language.run, &error.to_string()))
    }

    /// The innermost line of the solution among these code addresses, if `addr2line` is at hand.
    pub fn line_at(&self, addresses: &[String]) -> Option<u32> {
        let mut command = self.command(&["addr2line", "-s", "-e", EXECUTABLE]);
        let output = command.args(addresses).output().ok()?;
        String::from_utf8_lossy(&output.stdout).lines().find_map(|place| {
            let line = place.strip_prefix(self.language.file)?.strip_prefix(':')?;
            line.split(' ').next()?.parse().ok()
        })
    }

    /// The toolchain is missing or broken, which is no fault of the solution's.
    pub fn unusable(&self, words: &[&str], reason: &str) -> Halt {
        let Language { name, toolchain, .. } = self.language;
        Halt::Trouble(Error::new(
            format!("cannot run `{}`: {}", words[0].trim_start_matches("{}/"), reason.trim()),
            format!("To judge {name}, install {toolchain} and put it on PATH."),
        ))
    }

    fn compile(&self) -> Result<(), Halt> {
        let words = self.language.compile;
        let spawned = Process::spawn(self.command(words), true);
        let mut compiler = spawned.map_err(|error| self.unusable(words, &error.to_string()))?;
        let status = process::poll(COMPILE_TIMEOUT, || compiler.exit_status())?;
        let messages = compiler.finish();
        let files = self.language.driver.iter().map(|(name, _)| *name).chain([self.language.file]);
        match status {
            Some(status) if status.success() => Ok(()),
            None => Err(Halt::Invalid("The compiler did not finish within a minute.".to_owned())),
            Some(_)
                if files.into_iter().any(|name| messages.contains(name))
                    || messages.contains("undefined") =>
            {
                Err(Halt::Invalid(messages))
            }
            Some(_) => Err(self.unusable(words, messages.lines().next().unwrap_or("it failed"))),
        }
    }

    fn command(&self, words: &[&str]) -> Command {
        let folder = self.folder.path();
        let mut words = words.iter().map(|word| match word.strip_prefix("{}") {
            Some(name) => folder.join(name.trim_start_matches('/')).into_os_string(),
            None => word.into(),
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        // The tools' own temporary files then go when the folder does, even if the tool is killed.
        command
            .args(words)
            .current_dir(folder)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command
    }
}
