//! One file's whole result: its verdict, the board that shows it, and the diagnosis.

use std::time::Duration;

use super::counterexample::Counterexample;
use super::diagnose::Diagnosis;
use super::space::Space;
use super::submission::Submission;
use crate::case::Case;
use crate::harness;
use crate::solution::Output;

pub struct Report {
    pub submission: Submission,
    pub verdict: Verdict,
    /// How many were tried.
    pub boards: usize,
    pub timeout: Duration,
    pub diagnosis: Diagnosis,
}

pub enum Verdict {
    /// Right on every board. The space is `None` where it cannot be measured.
    Accepted(Option<Space>),
    /// Right on every board, but not in place, as was asked.
    ExtraSpace(Space),
    Failed(Box<Counterexample>),
    /// It does not compile, or holds no solution. These are the compiler's words.
    CompileError(String),
}

impl Verdict {
    /// As scripts know it.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Accepted(_) => "accepted",
            Self::ExtraSpace(_) => "extra-space",
            Self::CompileError(_) => "compile-error",
            Self::Failed(smallest) => match smallest.reply.output {
                Output::Crash(_) => "crash",
                Output::Timeout => "timeout",
                _ => "wrong-answer",
            },
        }
    }
}

impl Report {
    pub fn new(
        submission: &Submission,
        verdict: Verdict,
        boards: usize,
        timeout: Duration,
    ) -> Self {
        let (submission, diagnosis) = (submission.clone(), Diagnosis::default());
        Self { submission, verdict, boards, timeout, diagnosis }
    }

    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted(_))
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.verdict {
            Verdict::Failed(smallest) => Some(smallest),
            _ => None,
        }
    }

    pub fn space(&self) -> Option<Space> {
        match self.verdict {
            Verdict::Accepted(space) => space,
            Verdict::ExtraSpace(space) => Some(space),
            _ => None,
        }
    }

    /// The counterexample as a case. It lists the diagnosed pitfalls that fail on it too.
    pub fn to_case(&self) -> Option<Case> {
        let question = &self.counterexample()?.question;
        let name = self.submission.file.file_name().unwrap_or_default().to_string_lossy();
        let mut case = Case {
            name: Some(format!("Smallest board that {name} got wrong")),
            expected: Some(question.expected.clone()),
            ..Case::new(question.board.clone())
        };
        let pitfalls = self.diagnosis.pitfalls();
        case.exposes = pitfalls
            .filter(|pitfall| !harness::output(&pitfall.solution, &case).is(&question.expected))
            .collect();
        Some(case)
    }
}
