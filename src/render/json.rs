//! JSON for scripts. Fields may be added, but never renamed or removed.

use serde::Serialize;

use crate::board::Board;
use crate::error::Error;
use crate::harness::Outcome;

pub fn run(outcomes: &[Outcome], errors: &[Error]) -> String {
    #[derive(Serialize)]
    struct Run<'a> {
        cases: Vec<Case<'a>>,
        errors: Vec<String>,
    }
    #[derive(Serialize)]
    struct Case<'a> {
        id: &'a str,
        passed: bool,
        output: Option<&'a Board>,
    }
    let cases = outcomes.iter().map(|outcome| Case {
        id: &outcome.case.id,
        passed: outcome.passed(),
        output: outcome.reference(),
    });
    line(&Run {
        cases: cases.collect(),
        errors: messages(errors),
    })
}

fn messages(errors: &[Error]) -> Vec<String> {
    errors.iter().map(Error::to_string).collect()
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text") + "\n"
}
