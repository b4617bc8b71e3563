//! From what a wrong solution does to which mistake it is. The source is never read.
//!
//! A pitfall is named only if it accounts for every board that was tried or, for an index
//! error, for the crashes. Whatever is left gets a clue, which says where the solution fails.

mod candidates;
mod clue;
mod explanation;
mod fit;
mod mistakes;
mod signs;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::board::Board;
use crate::judge::{Counterexample, Question, Trial};
use crate::model::Model;
use crate::pitfalls::{PITFALLS, Pitfall};
use crate::solution::{CrashKind, Output};
use crate::text::listed;
use explanation::Explanation;
use mistakes::Mistake;

#[derive(Default)]
pub struct Diagnosis {
    /// Several if several mistakes were made together.
    pub causes: Vec<Cause>,
    /// What was found beyond the names: which neighbor is missing, which rule it runs.
    pub details: Vec<String>,
    /// A way of stepping that reproduces the outputs, by which to replay the counterexample.
    pub model: Option<Model>,
    pub clue: Option<String>,
}

/// A pitfall, and then any look-alikes that behave just the same.
pub struct Cause(Vec<&'static Pitfall>);

/// A board with its right and its actual result.
#[derive(Clone, Copy)]
struct Sample<'a> {
    board: &'a Board,
    expected: &'a Board,
    output: &'a Output,
}

pub fn diagnose(trials: &[Trial], smallest: &Counterexample) -> Diagnosis {
    if smallest.passes_alone {
        return Diagnosis { clue: Some(clue::LEAK.to_owned()), ..Diagnosis::default() };
    }
    // The run ended there, and too few boards were tried to claim anything.
    if trials.iter().any(|trial| trial.answer.output.is_runaway()) {
        return Diagnosis::default();
    }
    let samples: Vec<Sample> =
        trials.iter().map(|trial| Sample::new(trial.question, &trial.answer.output)).collect();
    let Explanation { mistakes, model, is_whole } =
        explanation::find(trials, &samples, &smallest.answer);
    let (named, unnamed): (Vec<_>, _) =
        mistakes.into_iter().partition(|mistake| !mistake.ids.is_empty());
    let mut diagnosis =
        Diagnosis { causes: causes(&named), details: details(named), model, clue: None };

    // A teacher's pitfall may have no model. It is known by its output, and outranks an odd rule.
    let unmentioned = PITFALLS.iter().filter(|pitfall| !diagnosis.ids().contains(&pitfall.id()));
    let twins: Vec<_> =
        unmentioned.filter(|pitfall| signs::behaves_as(&samples, pitfall)).collect();
    if !twins.is_empty() {
        diagnosis.causes.retain(|cause| cause.pitfall().id() != "wrong-rule");
        diagnosis.causes.insert(0, Cause(twins));
        return diagnosis;
    }

    let mut clues = details(unnamed);
    if diagnosis.causes.is_empty() || !is_whole {
        // Shrinking may have gone below every board that was tried, and a clue must allow for it.
        let shrunk = Sample::new(&smallest.question, &smallest.answer.output);
        clues.splice(0..0, clue::find(&[&[shrunk], &samples[..]].concat()));
        match (&diagnosis.causes[..], &clues[..]) {
            ([], []) => clues.extend(clue::share(&samples)),
            (_, []) => clues.push(clue::MORE.to_owned()),
            _ => {}
        }
    }
    diagnosis.clue = (!clues.is_empty()).then(|| clues.join(" "));
    diagnosis
}

/// One pitfall can show in two ways, such as a wrap and an empty slice, and is still one cause.
fn causes(named: &[Mistake]) -> Vec<Cause> {
    let mut groups: Vec<&[&str]> = named.iter().map(|mistake| mistake.ids).collect();
    groups.dedup();
    let cause = |ids: &[&str]| {
        Cause(PITFALLS.iter().filter(|pitfall| ids.contains(&pitfall.id())).collect())
    };
    groups.into_iter().map(cause).collect()
}

fn details(mistakes: Vec<Mistake>) -> Vec<String> {
    mistakes.into_iter().filter_map(|mistake| mistake.detail).collect()
}

impl Diagnosis {
    pub fn pitfalls(&self) -> impl Iterator<Item = &'static Pitfall> {
        self.causes.iter().flat_map(|cause| cause.0.iter().copied())
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.pitfalls().map(Pitfall::id).collect()
    }
}

impl Cause {
    pub fn pitfall(&self) -> &'static Pitfall {
        self.0[0]
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&listed(self.0.iter().map(|pitfall| pitfall.id()), "or"))
    }
}

impl<'a> Sample<'a> {
    fn new(question: &'a Question, output: &'a Output) -> Self {
        Self { board: &question.board, expected: &question.expected, output }
    }

    fn passed(&self) -> bool {
        self.output.is(self.expected)
    }

    fn is_square(&self) -> bool {
        self.board.rows() == self.board.cols()
    }

    fn has_bad_index(&self) -> bool {
        self.output.crash().is_some_and(|crash| crash.kind == CrashKind::BadIndex)
    }
}
