//! A running driver: boards go in and answers come out. It is started again after it dies.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::process::ExitStatus;
use std::time::Duration;

use tempfile::TempDir;

use super::Halt;
use super::process::{self, Process};
use super::program::Program;
use super::wire::{self, Answer, Mode};
use crate::board::Board;
use crate::solution::{Crash, CrashKind, Output};
use crate::text::clip;

/// A runtime's start is not the solution's time, so a short `--timeout` does not apply to it.
const START_TIMEOUT: Duration = Duration::from_secs(5);

const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Worker<'a> {
    program: &'a Program,
    timeout: Duration,
    session: Option<Session>,
    /// What the last process printed, once it has ended.
    prints: String,
}

/// The process comes first, so that it has ended before its folder is removed.
struct Session {
    process: Process,
    answers: BufReader<File>,
    mode: Mode,
    /// The batch to send once the driver is ready.
    waiting: Option<String>,
    _workplace: TempDir,
}

enum Event {
    Line(String),
    Ended(ExitStatus),
    TimedOut,
}

impl<'a> Worker<'a> {
    pub fn new(program: &'a Program, timeout: Duration) -> Self {
        Self { program, timeout, session: None, prints: String::new() }
    }

    /// Lets the runtime start up before there is anything to send.
    pub fn warm_up(&mut self) -> Result<(), Halt> {
        self.send(Mode::Step, [])
    }

    pub fn ask(&mut self, mode: Mode, board: &Board) -> Result<Answer, Halt> {
        self.send(mode, [board])?;
        self.receive(board)
    }

    /// Each board must then be received in turn, up to the first crash or timeout.
    pub fn send<'b>(
        &mut self,
        mode: Mode,
        boards: impl IntoIterator<Item = &'b Board>,
    ) -> Result<(), Halt> {
        let batch = wire::batch(mode, boards);
        match &mut self.session {
            Some(Session { waiting: Some(waiting), .. }) => *waiting = batch,
            Some(session) => session.process.send(&batch),
            None => self.session = Some(Session::start(self.program, mode, batch)?),
        }
        Ok(())
    }

    pub fn receive(&mut self, board: &Board) -> Result<Answer, Halt> {
        let mut frames = Vec::new();
        let session = self.session.as_mut().expect("a batch was sent");
        let status = loop {
            let line = match session.next_event(self.timeout)? {
                Event::Line(line) => line,
                Event::Ended(status) => break Some(status),
                Event::TimedOut => break None,
            };
            let (word, fields) = line.split_once('\t').unwrap_or((&line, ""));
            match word {
                "ready" => session.process.send(&session.waiting.take().unwrap_or_default()),
                "done" => return Ok(wire::answer(fields, board)),
                "crash" => return Ok(Output::Crash(thrown(self.program, fields)).into()),
                "load" => {
                    return Ok(Output::Crash(while_loading(thrown(self.program, fields))).into());
                }
                "frames" if session.mode == Mode::Inspect => {
                    frames = fields.split('\t').map(String::from).collect()
                }
                "invalid" => return Err(Halt::Invalid(fields.replace('\t', "\n"))),
                "missing" => {
                    return Err(Halt::Invalid("The function to judge was not found.".to_owned()));
                }
                _ => {}
            }
        };
        let never_started = session.waiting.is_some();
        self.stop();
        let language = self.program.language;
        match status {
            None => Ok(Output::Timeout.into()),
            // Only compiled code can run before its driver is ready.
            Some(_) if never_started && !language.run[0].starts_with("{}") => Err(self
                .program
                .unusable(language.run, self.prints.lines().next().unwrap_or("it ended at once"))),
            Some(status) => Ok(Output::Crash(self.died(status, &frames)).into()),
        }
    }

    pub fn is_running(&self) -> bool {
        self.session.is_some()
    }

    /// Ends the process, and returns what it printed.
    pub fn stop(&mut self) -> &str {
        if let Some(session) = self.session.take() {
            self.prints = session.process.finish();
        }
        &self.prints
    }

    fn died(&self, status: ExitStatus, frames: &[String]) -> Crash {
        let kind = kind(self.program, &self.prints);
        let message = match kind {
            CrashKind::BadIndex => "an index was out of range".to_owned(),
            CrashKind::OutOfRoom => "it ran out of memory or disk".to_owned(),
            CrashKind::Other => format!("it ended before it had answered ({status})"),
        };
        let line = if frames.is_empty() { None } else { self.program.line_at(frames) };
        Crash { message, line, kind }
    }
}

impl Session {
    fn start(program: &Program, mode: Mode, batch: String) -> Result<Self, Halt> {
        let workplace = program.workplace()?;
        let path = workplace.path().join("answers");
        File::create(&path)?;
        Ok(Self {
            answers: BufReader::new(File::open(&path)?),
            process: program.start(workplace.path(), mode == Mode::Inspect)?,
            mode,
            waiting: Some(batch),
            _workplace: workplace,
        })
    }

    fn next_event(&mut self, timeout: Duration) -> io::Result<Event> {
        let patience = if self.waiting.is_some() { timeout.max(START_TIMEOUT) } else { timeout };
        let mut line = Vec::new();
        let event = process::poll(patience, || {
            if !read_line(&mut self.answers, &mut line)? {
                let Some(status) = self.process.exit_status()? else {
                    return Ok(None);
                };
                // Its last words may have been written since the read above.
                if !read_line(&mut self.answers, &mut line)? {
                    return Ok(Some(Event::Ended(status)));
                }
            }
            Ok(Some(Event::Line(String::from_utf8_lossy(&line).into_owned())))
        })?;
        Ok(event.unwrap_or(Event::TimedOut))
    }
}

/// Adds to `line` what has been written of it, and tells whether it is whole.
fn read_line(answers: &mut BufReader<File>, line: &mut Vec<u8>) -> io::Result<bool> {
    while answers.take(MAX_LINE_BYTES as u64).read_until(b'\n', line)? > 0 {
        if line.pop_if(|last| *last == b'\n').is_some() {
            return Ok(true);
        }
        line.truncate(MAX_LINE_BYTES);
    }
    Ok(false)
}

fn thrown(program: &Program, fields: &str) -> Crash {
    let (line, message) = fields.split_once('\t').unwrap_or_default();
    Crash {
        message: clip(message.trim(), 300),
        line: line.parse().ok().filter(|&line| line > 0),
        kind: kind(program, message),
    }
}

/// The function was never called, so an index error says nothing about it.
fn while_loading(crash: Crash) -> Crash {
    let advice = "while the file was loading. Move test code into a `main` that is not called.";
    let kind = if crash.kind == CrashKind::BadIndex { CrashKind::Other } else { crash.kind };
    Crash { message: format!("{}, {advice}", crash.message), kind, ..crash }
}

fn kind(program: &Program, last_words: &str) -> CrashKind {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| last_words.contains(sign));
    if mentions(program.language.out_of_memory) || mentions(&["File too large", "EFBIG"]) {
        CrashKind::OutOfRoom
    } else if mentions(program.language.bad_index) {
        CrashKind::BadIndex
    } else {
        CrashKind::Other
    }
}
