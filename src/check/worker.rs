//! A running driver: boards go in and answers come out. It is started again after it dies.

use std::process::ExitStatus;
use std::time::Duration;

use super::program::{Halt, Program};
use super::wire::{self, Mode, Reply};
use crate::board::Board;
use crate::runner::{Event, Session};
use crate::solution::{Crash, CrashKind, Output};
use crate::support::text::clip;

/// A runtime's start is not the solution's time, so a short `--timeout` does not apply to it.
const START_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Worker<'a> {
    program: &'a Program,
    timeout: Duration,
    session: Option<Session>,
    /// The mode that the session was started in.
    mode: Mode,
    /// The batch to send once the driver is ready.
    waiting: Option<String>,
    /// What the last process printed, once it has ended.
    prints: String,
}

impl<'a> Worker<'a> {
    pub fn new(program: &'a Program, timeout: Duration) -> Self {
        Self {
            program,
            timeout,
            session: None,
            mode: Mode::Step,
            waiting: None,
            prints: String::new(),
        }
    }

    /// Lets the runtime start up before there is anything to send.
    pub fn warm_up(&mut self) -> Result<(), Halt> {
        self.send(Mode::Step, [])
    }

    pub fn ask(&mut self, mode: Mode, board: &Board) -> Result<Reply, Halt> {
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
            Some(session) if self.waiting.is_none() => session.send(&batch),
            Some(_) => self.waiting = Some(batch),
            None => {
                self.session = Some(self.program.start(mode == Mode::Inspect)?);
                (self.mode, self.waiting) = (mode, Some(batch));
            }
        }
        Ok(())
    }

    pub fn receive(&mut self, board: &Board) -> Result<Reply, Halt> {
        let mut frames = String::new();
        let session = self.session.as_mut().expect("a batch was sent");
        let status = loop {
            let least = if self.waiting.is_some() { START_TIMEOUT } else { Duration::ZERO };
            let line = match session.next_event(self.timeout.max(least))? {
                Event::Line(line) => line,
                Event::Ended(status) => break Some(status),
                Event::TimedOut => break None,
            };
            let (word, fields) = line.split_once('\t').unwrap_or((&line, ""));
            match word {
                "ready" => session.send(&self.waiting.take().unwrap_or_default()),
                "done" => return Ok(wire::reply(fields, board)),
                "crash" => return Ok(Output::Crash(thrown(self.program, fields)).into()),
                "load" => {
                    return Ok(Output::Crash(while_loading(thrown(self.program, fields))).into());
                }
                "frames" if self.mode == Mode::Inspect => fields.clone_into(&mut frames),
                "invalid" => return Err(Halt::Invalid(fields.replace('\t', "\n"))),
                "missing" => {
                    return Err(Halt::Invalid("The function to judge was not found.".to_owned()));
                }
                _ => {}
            }
        };
        self.stop();
        let language = self.program.language;
        match status {
            None => Ok(Output::Timeout.into()),
            Some(_) if self.waiting.is_some() && !language.runs_before_driver => {
                let reason = self.prints.lines().next().unwrap_or("it ended at once");
                Err(self.program.unusable(language.run, reason))
            }
            Some(status) => Ok(Output::Crash(self.died(status, &frames)).into()),
        }
    }

    pub fn is_running(&self) -> bool {
        self.session.is_some()
    }

    /// Ends the process, and returns what it printed.
    pub fn stop(&mut self) -> &str {
        if let Some(session) = self.session.take() {
            self.prints = session.finish();
        }
        &self.prints
    }

    fn died(&self, status: ExitStatus, frames: &str) -> Crash {
        let kind = kind(self.program, &self.prints);
        let message = match kind {
            CrashKind::BadIndex => "an index was out of range".to_owned(),
            CrashKind::OutOfRoom => "it ran out of memory or disk".to_owned(),
            CrashKind::Other => format!("it ended before it had answered ({status})"),
        };
        let Program { language, build } = self.program;
        let addresses: Vec<&str> = frames.split_terminator('\t').collect();
        let line = addresses.first().and_then(|_| (language.locate_crash)(build, &addresses));
        Crash { message, line, kind }
    }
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
    if mentions(program.language.wording.out_of_room) || mentions(&["File too large"]) {
        CrashKind::OutOfRoom
    } else if mentions(program.language.wording.bad_index) {
        CrashKind::BadIndex
    } else {
        CrashKind::Other
    }
}
