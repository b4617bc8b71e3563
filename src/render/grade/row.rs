//! The facts about one student that the table, the spreadsheet and the JSON share.

use serde::Serialize;

use crate::check::diagnose::Diagnosis;
use crate::check::replay::Stage;
use crate::check::{Boardless, Report, Space, Verdict};
use crate::class::{Grade, Outcome};
use crate::render::excerpt::compiler_messages;
use crate::render::hints::hints;
use crate::render::verdict;

/// Fields may be added, but never renamed or removed.
#[derive(Serialize)]
pub struct Row<'a> {
    pub student: &'a str,
    pub id: Option<&'a str>,
    pub file: Option<String>,
    pub language: Option<&'static str>,
    pub verdict: &'static str,
    pub diagnosis: Vec<&'static str>,
    pub stage: Option<Stage>,
    pub lines: Vec<u32>,
    pub space: Option<Space>,
    /// One line: the mistake, the first error, or why there is no solution.
    pub note: String,
}

impl<'a> Row<'a> {
    pub fn of(grade: &'a Grade) -> Self {
        let report = grade.report();
        let note = match &grade.outcome {
            Outcome::Judged(report) => note(report),
            Outcome::Missing(reason) => reason.clone(),
            Outcome::NotJudged(error) => error.problem().to_owned(),
        };
        Self {
            student: &grade.student,
            id: grade.id.as_deref(),
            file: grade.file.as_ref().map(|file| file.display().to_string()),
            language: report.map(|report| report.submission.language.name),
            verdict: grade.verdict(),
            diagnosis: report.map(|report| report.diagnosis.ids()).unwrap_or_default(),
            stage: report.and_then(|report| report.diagnosis.stage),
            lines: report.map(Report::lines).unwrap_or_default(),
            space: report.and_then(Report::space),
            note: grade.caveats.iter().fold(note, |note, caveat| format!("{note} ({caveat})")),
        }
    }
}

/// What a wrong solution is grouped under: each pitfall, or else the stage, or else the verdict.
pub fn mistakes(report: &Report) -> Vec<String> {
    match (&report.diagnosis.suspects[..], report.diagnosis.stage) {
        ([], Some(stage)) => vec![format!("a mistake in {}", stage.name())],
        ([], None) => vec![format!("{}, cause unknown", verdict::name(&report.verdict))],
        (suspects, _) => suspects.iter().map(ToString::to_string).collect(),
    }
}

pub fn did_not_load(report: &Report) -> bool {
    matches!(report.verdict, Verdict::CompileError(_))
        || matches!(report.boardless, Some(Boardless::Unloaded(_)))
}

fn note(report: &Report) -> String {
    let Diagnosis { suspects, stage, clue, .. } = &report.diagnosis;
    match &report.verdict {
        Verdict::Accepted(_) | Verdict::ExtraSpace(_) => {
            format!("space: {}", verdict::space(report.space()))
        }
        Verdict::CompileError(messages) => {
            let messages = compiler_messages(&report.submission, messages);
            let error = messages.lines().find(|line| line.to_lowercase().contains("error"));
            error.or(messages.lines().next()).unwrap_or_default().to_owned()
        }
        Verdict::Failed(_) if report.boardless.is_some() => {
            verdict::summary(report).unwrap_or_default()
        }
        // With no cause to name, what was seen is the next best.
        Verdict::Failed(_)
            if suspects.is_empty()
                && stage.is_none()
                && (clue.is_some() || report.crash().is_some()) =>
        {
            hints(report).join(" ")
        }
        Verdict::Failed(_) => mistakes(report).join(" + "),
    }
}
