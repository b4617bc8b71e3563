//! One file's whole result: its verdict, the board that shows it, and the diagnosis.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use crate::case::Case;
use crate::diagnose::{Diagnosis, diagnose};
use crate::error::{Error, Result};
use crate::files;
use crate::harness;
use crate::judge::{Counterexample, Finding, Judge, Language, Space};
use crate::solution::Output;

pub struct Report {
    pub file: PathBuf,
    pub language: &'static Language,
    pub verdict: Verdict,
    pub finding: Finding,
    /// How many were tried.
    pub boards: usize,
    pub timeout: Duration,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    Timeout,
    CompileError,
    ExtraSpace,
}

impl Report {
    /// With `in_place`, a right solution must also take constant space.
    pub fn new(judge: &Judge, file: &Path, in_place: bool) -> Result<Self> {
        let source = files::read_text(file)?;
        let language = Language::of(file)?;
        let unmeasurable = || {
            let problem = format!(
                "cannot judge --in-place: the space of this {} solution is not measured",
                language.name
            );
            Error::new(problem, "Check it without --in-place.").in_file(file)
        };
        if in_place && language.gauge.is_none() {
            return Err(unmeasurable());
        }
        let judgment = judge.judge(language, &source).map_err(|error| error.in_file(file))?;

        let mut diagnosis = Diagnosis::default();
        let verdict = match &judgment.finding {
            Finding::Right(None) if in_place => return Err(unmeasurable()),
            Finding::Right(Some(Space::Row | Space::Board)) if in_place => Verdict::ExtraSpace,
            Finding::Right(_) => Verdict::Accepted,
            Finding::Invalid(_) => Verdict::CompileError,
            Finding::Wrong(smallest) => {
                diagnosis = diagnose(&judgment.trials, smallest);
                match smallest.answer.output {
                    Output::Crash(_) => Verdict::Crash,
                    Output::Timeout => Verdict::Timeout,
                    _ => Verdict::WrongAnswer,
                }
            }
        };
        Ok(Self {
            file: file.to_owned(),
            language,
            verdict,
            boards: judgment.trials.len(),
            finding: judgment.finding,
            timeout: judge.timeout,
            diagnosis,
        })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.finding {
            Finding::Wrong(found) => Some(found),
            _ => None,
        }
    }

    pub fn space(&self) -> Option<Space> {
        match self.finding {
            Finding::Right(space) => space,
            _ => None,
        }
    }

    /// The counterexample as a case. It lists the diagnosed pitfalls that fail on it too.
    pub fn to_case(&self) -> Option<Case> {
        let question = &self.counterexample()?.question;
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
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
