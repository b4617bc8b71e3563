//! From a submission to its report.

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use super::boards::{self, Question};
use super::diagnose::diagnose;
use super::program::{Halt, Program};
use super::report::{Report, Verdict};
use super::space::{self, Space};
use super::submission::Submission;
use super::worker::Worker;
use super::{counterexample, gather};
use crate::case::Case;
use crate::support::error::{Error, Result};

pub struct Judge {
    cases: Vec<Case>,
    thorough: bool,
    /// Whether a right solution must also take constant space.
    in_place: bool,
    timeout: Duration,
    questions: OnceLock<Vec<Question>>,
}

impl Judge {
    pub fn new(cases: Vec<Case>, thorough: bool, in_place: bool, timeout: Duration) -> Self {
        Self { cases, thorough, in_place, timeout, questions: OnceLock::new() }
    }

    pub fn judge(&self, submission: &Submission) -> Result<Report> {
        let judged = thread::scope(|scope| {
            // The boards are made while the compiler runs, or the interpreter starts.
            scope.spawn(|| self.questions());
            self.try_boards(submission)
        });
        match judged {
            Ok(report) => Ok(report),
            Err(Halt::Invalid(messages)) => {
                Ok(Report::new(submission, Verdict::CompileError(messages), 0, self.timeout))
            }
            Err(Halt::Trouble(error)) => Err(error.in_file(&submission.file)),
        }
    }

    fn questions(&self) -> &[Question] {
        self.questions.get_or_init(|| boards::questions(&self.cases, self.thorough))
    }

    fn try_boards(&self, submission: &Submission) -> Result<Report, Halt> {
        if self.in_place && submission.language.measured_side.is_none() {
            return Err(unmeasurable(submission));
        }
        let program = Program::build(submission)?;
        let mut workers = std::array::from_fn(|_| Worker::new(&program, self.timeout));
        workers.iter_mut().try_for_each(Worker::warm_up)?;
        let trials = gather::gather(&mut workers, self.questions())?;
        let report = |verdict| Report::new(submission, verdict, trials.len(), self.timeout);

        let [worker, ..] = &mut workers;
        if let Some(first) = trials.iter().find(|trial| !trial.passed()) {
            let smallest = counterexample::find(worker, first)?;
            let diagnosis = diagnose(&trials, &smallest);
            return Ok(Report { diagnosis, ..report(Verdict::Failed(Box::new(smallest))) });
        }
        Ok(report(match space::measure(worker, submission.language)? {
            None if self.in_place => return Err(unmeasurable(submission)),
            Some(space) if self.in_place && space != Space::Constant => Verdict::ExtraSpace(space),
            space => Verdict::Accepted(space),
        }))
    }
}

fn unmeasurable(submission: &Submission) -> Halt {
    let name = submission.language.name;
    let problem =
        format!("cannot judge --in-place: the space of this {name} solution is not measured");
    Error::new(problem, "Check it without --in-place.").into()
}
