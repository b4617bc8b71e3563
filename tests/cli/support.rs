use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use serde_json::Value;
use tempfile::TempDir;

/// A folder outside the checkout to work in, and another for the binary's temporary files.
pub struct Desk {
    folder: TempDir,
    temp: TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), temp: TempDir::new().unwrap() }
    }

    pub fn with(name: &str, text: &str) -> Self {
        let desk = Self::new();
        desk.write(name, text);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_life-kata"));
        command.args(shlex::split(line).unwrap()).current_dir(&self.folder).stdin(Stdio::null());
        command
            .envs(["TMPDIR", "TMP"].map(|name| (name, self.temp.path())))
            .env("LIFE_KATA_CACHE", env!("CARGO_TARGET_TMPDIR"))
            .env_remove("CLICOLOR_FORCE");
        command
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Ran {
        self.finish(&mut self.command(line))
    }

    #[track_caller]
    pub fn finish(&self, command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        self.assert_no_temporary_files();
        Ran {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn assert_no_temporary_files(&self) {
        assert_eq!(fs::read_dir(&self.temp).unwrap().count(), 0, "temporary files were left");
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    /// However the lines were wrapped or padded.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(unwrapped(&self.stdout).contains(words), "no `{words}` in:\n{}", self.stdout);
        self
    }

    #[track_caller]
    pub fn never_says(&self, words: &str) -> &Self {
        assert!(!unwrapped(&self.stdout).contains(words), "`{words}` in:\n{}", self.stdout);
        self
    }

    #[track_caller]
    pub fn refuses(&self, words: &str) -> &Self {
        assert!(self.stderr.contains(words), "no `{words}` in:\n{}", self.stderr);
        self.exits(2)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn submission(&self) -> Value {
        self.json()["submissions"][0].take()
    }
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn source(path: &str) -> String {
    fs::read_to_string(in_checkout(path)).unwrap()
}

pub fn pitfall_ids() -> Vec<String> {
    let lessons =
        fs::read_dir(in_checkout("src/pitfalls")).unwrap().map(|entry| entry.unwrap().path());
    let lessons =
        lessons.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    lessons.map(|path| path.file_stem().unwrap().to_str().unwrap().replace('_', "-")).collect()
}

/// A right Python solution, with these lines run at its start and at its end.
pub fn python(before: &str, after: &str) -> String {
    format!(
        "def gameOfLife(board):
    {before}
    for r, row in enumerate(board):
        for c in range(len(row)):
            n = -(row[c] & 1)
            for y in range(max(r - 1, 0), min(r + 2, len(board))):
                for x in range(max(c - 1, 0), min(c + 2, len(row))):
                    n += board[y][x] & 1
            row[c] |= 2 * (n | row[c] == 3)
    for row in board:
        for c in range(len(row)):
            row[c] >>= 1
    {after}
"
    )
}

/// What a language's own folder tells these tests.
#[derive(serde::Deserialize)]
pub struct Language {
    #[serde(skip)]
    pub extension: String,
    pub tool: String,
    frame: String,
    right: String,
    #[serde(default)]
    pub surroundings: Surroundings,
}

/// A machine that is set up in ways that must not matter.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Surroundings {
    /// `$HERE` stands for a folder that holds `files`, and comes first on the PATH.
    pub environment: BTreeMap<String, String>,
    pub files: BTreeMap<String, String>,
}

impl Language {
    pub fn right_solution(&self) -> String {
        let line = self.frame.lines().find(|line| line.contains("$BODY")).unwrap();
        let margin = line.replace("$BODY", "");
        self.frame.replace("$BODY", &self.right.replace('\n', &format!("\n{margin}")))
    }
}

pub fn languages() -> impl Iterator<Item = Language> {
    let folders = fs::read_dir(in_checkout("src/languages")).unwrap().map(|it| it.unwrap().path());
    folders.filter_map(|folder| {
        let yaml = fs::read_to_string(folder.join("conformance.yaml")).ok()?;
        let mut names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name());
        let extension =
            names.find_map(|it| Some(it.to_str()?.strip_prefix("starter.")?.to_owned()));
        Some(Language { extension: extension.unwrap(), ..serde_yaml::from_str(&yaml).unwrap() })
    })
}

/// Whether a language's tools are missing. That is a notice for a learner, and a failure in CI.
pub fn lacks(extension: &str) -> bool {
    let tool = languages().find(|language| language.extension == extension).unwrap().tool;
    let found = which::which(&tool).is_ok();
    if !found {
        assert!(env::var_os("CI").is_none(), "CI must have {tool}");
        // Not `eprintln!`, whose text a passing test swallows.
        let notice = format!("SKIPPED a test of .{extension} solutions: no `{tool}` on PATH\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    !found
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}
