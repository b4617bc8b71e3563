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

use super::boards::Question;
use super::counterexample::Counterexample;
use super::gather::Trial;
use crate::board::Board;
use crate::model::Model;
use crate::pitfalls::{PITFALLS, Pitfall, WRONG_RULE};
use crate::solution::{CrashKind, Output};
use crate::support::text::listed;
use explanation::Explanation;
use mistakes::Mistake;

#[derive(Default)]
pub struct Diagnosis {
    /// Several if several mistakes were made together.
    pub suspects: Vec<Suspect>,
    /// What was found beyond the names: which neighbor is missing, which rule it runs.
    pub details: Vec<String>,
    /// A way of stepping that reproduces the outputs, by which to replay the counterexample.
    pub model: Option<Model>,
    pub clue: Option<String>,
}

/// A pitfall, and then any look-alikes that behave just the same.
#[derive(PartialEq)]
pub struct Suspect(Vec<&'static Pitfall>);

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
    if trials.iter().any(|trial| trial.reply.output.is_runaway()) {
        return Diagnosis::default();
    }
    let samples: Vec<Sample> =
        trials.iter().map(|trial| Sample::new(trial.question, &trial.reply.output)).collect();
    let Explanation { mistakes, model, is_whole } =
        explanation::find(trials, &samples, &smallest.reply);
    let (named, unnamed): (Vec<_>, _) =
        mistakes.into_iter().partition(|mistake| !mistake.pitfalls.is_empty());
    let mut diagnosis =
        Diagnosis { suspects: suspects(&named), details: details(named), model, clue: None };

    // A teacher's pitfall may have no model. It is known by its output, and outranks an odd rule.
    let unmentioned =
        PITFALLS.iter().copied().filter(|pitfall| !diagnosis.ids().contains(&pitfall.id()));
    let twins: Vec<_> =
        unmentioned.filter(|pitfall| signs::behaves_as(&samples, pitfall)).collect();
    if !twins.is_empty() {
        diagnosis.suspects.retain(|suspect| suspect.pitfall() != WRONG_RULE);
        diagnosis.suspects.insert(0, Suspect(twins));
        return diagnosis;
    }

    let mut clues = details(unnamed);
    if diagnosis.suspects.is_empty() || !is_whole {
        // Shrinking may have gone below every board that was tried, and a clue must allow for it.
        let shrunk = Sample::new(&smallest.question, &smallest.reply.output);
        clues.splice(0..0, clue::find(&[&[shrunk], &samples[..]].concat()));
        match (&diagnosis.suspects[..], &clues[..]) {
            ([], []) => clues.extend(clue::share(&samples)),
            (_, []) => clues.push(clue::MORE.to_owned()),
            _ => {}
        }
    }
    diagnosis.clue = (!clues.is_empty()).then(|| clues.join(" "));
    diagnosis
}

/// One pitfall can show in two ways, such as a wrap and an empty slice, and is still one cause.
fn suspects(named: &[Mistake]) -> Vec<Suspect> {
    let mut suspects: Vec<_> =
        named.iter().map(|mistake| Suspect(mistake.pitfalls.clone())).collect();
    suspects.dedup();
    suspects
}

fn details(mistakes: Vec<Mistake>) -> Vec<String> {
    mistakes.into_iter().filter_map(|mistake| mistake.detail).collect()
}

impl Diagnosis {
    pub fn pitfalls(&self) -> impl Iterator<Item = &'static Pitfall> {
        self.suspects.iter().flat_map(|suspect| suspect.0.iter().copied())
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.pitfalls().map(Pitfall::id).collect()
    }
}

impl Suspect {
    pub fn pitfall(&self) -> &'static Pitfall {
        self.0[0]
    }
}

impl fmt::Display for Suspect {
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
