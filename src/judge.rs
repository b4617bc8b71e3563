//! Judging a learner's file: build it, try it on thousands of boards, and find the smallest that
//! it gets wrong.

pub mod boards;
mod gather;
mod language;
mod process;
mod program;
mod shrink;
mod space;
pub mod starter;
mod wire;
mod worker;

pub use boards::Question;
pub use gather::Trial;
pub use language::{Language, RUST};
pub use process::{interrupt, is_interrupted};
pub use space::Space;
pub use wire::Answer;

use std::io;
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use crate::board::Board;
use crate::case::Case;
use crate::error::{Error, Result};
use crate::solution::Output;
use program::Program;
use wire::Mode;
use worker::Worker;

/// How many times shrinking may have to restart the solution's process.
const SHRINK_RESTARTS: usize = 100;

pub struct Judge {
    cases: Vec<Case>,
    thorough: bool,
    pub timeout: Duration,
    questions: OnceLock<Vec<Question>>,
}

/// What came of trying a solution, and the trials themselves.
pub struct Judgment<'a> {
    pub finding: Finding,
    pub trials: Vec<Trial<'a>>,
}

pub enum Finding {
    /// Right on every board. The space is `None` where it cannot be measured.
    Right(Option<Space>),
    Wrong(Box<Counterexample>),
    /// It does not compile, or holds no solution. These are the compiler's words.
    Invalid(String),
}

/// The smallest board that a solution gets wrong.
pub struct Counterexample {
    pub question: Question,
    pub answer: Answer,
    /// What the solution printed for this board alone.
    pub prints: String,
    /// It gets this board right in a fresh process, so something is left over from earlier calls.
    pub passes_alone: bool,
}

/// Why judging ended before any verdict on boards.
pub enum Halt {
    Invalid(String),
    Trouble(Error),
}

impl Judge {
    pub fn new(cases: Vec<Case>, thorough: bool, timeout: Duration) -> Self {
        Self { cases, thorough, timeout, questions: OnceLock::new() }
    }

    pub fn judge(&self, language: &'static Language, source: &str) -> Result<Judgment<'_>> {
        let judged = thread::scope(|scope| {
            // The boards are made while the compiler runs, or the interpreter starts.
            scope.spawn(|| self.questions());
            self.try_program(&Program::build(language, source)?)
        });
        match judged {
            Ok(judgment) => Ok(judgment),
            Err(Halt::Invalid(messages)) => {
                Ok(Judgment { finding: Finding::Invalid(messages), trials: Vec::new() })
            }
            Err(Halt::Trouble(error)) => Err(error),
        }
    }

    fn questions(&self) -> &[Question] {
        self.questions.get_or_init(|| boards::questions(&self.cases, self.thorough))
    }

    fn try_program(&self, program: &Program) -> Result<Judgment<'_>, Halt> {
        let mut workers = std::array::from_fn(|_| Worker::new(program, self.timeout));
        workers.iter_mut().try_for_each(Worker::warm_up)?;
        let trials = gather::gather(&mut workers, self.questions())?;
        let [worker, ..] = &mut workers;
        let finding = match (trials.iter().find(|trial| !trial.passed()), program.language.gauge) {
            (Some(first), _) => Finding::Wrong(Box::new(counterexample(worker, first)?)),
            (None, Some(gauge)) => Finding::Right(gauge.measure(worker)?),
            (None, None) => Finding::Right(None),
        };
        Ok(Judgment { finding, trials })
    }
}

fn counterexample(worker: &mut Worker, first: &Trial) -> Result<Counterexample, Halt> {
    let as_found = |passes_alone: bool| Counterexample {
        question: first.question.clone(),
        answer: first.answer.clone(),
        prints: String::new(),
        passes_alone,
    };
    // The first timeout ends the run: there is no waiting for a second.
    if first.answer.output == Output::Timeout {
        return Ok(as_found(false));
    }
    let Some(found) = alone(worker, first.question.clone())? else {
        return Ok(as_found(true));
    };
    let board = &found.question.board;
    // Whatever a small board could shrink to has been tried already.
    if boards::is_small(board.shape()) || found.answer.output.is_runaway() {
        return Ok(found);
    }
    let smallest = shrunk(worker, board.clone())?;
    Ok(alone(worker, smallest.into())?.unwrap_or(found))
}

/// Tries one board in a fresh process, and gives `None` if it passes there.
fn alone(worker: &mut Worker, question: Question) -> Result<Option<Counterexample>, Halt> {
    worker.stop();
    let answer = worker.ask(Mode::Inspect, &question.board)?;
    let prints = worker.stop().to_owned();
    let failed = !answer.output.is(&question.expected);
    Ok(failed.then_some(Counterexample { question, answer, prints, passes_alone: false }))
}

fn shrunk(worker: &mut Worker, board: Board) -> Result<Board, Halt> {
    let mut restarts = 0;
    shrink::shrink(board, |candidate| {
        let Question { board, expected } = candidate.clone().into();
        let output = worker.ask(Mode::Step, &board)?.output;
        restarts += usize::from(!worker.is_running());
        let can_go_on = restarts <= SHRINK_RESTARTS && !output.is_runaway();
        Ok(can_go_on.then(|| !output.is(&expected)))
    })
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
