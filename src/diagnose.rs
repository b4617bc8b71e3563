//! From what a wrong solution does to which mistake it is. The source is never read.
//!
//! A pitfall is named only if it accounts for every board that was tried. Otherwise there is a
//! clue, which says where the solution fails and claims no cause.

mod candidates;
mod clue;
mod fit;
mod mistakes;
mod signs;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::board::Board;
use crate::judge::{Answer, Counterexample, Question, Trial};
use crate::model::{Model, Visits};
use crate::pitfalls::{PITFALLS, Pitfall};
use crate::solution::{CrashKind, Output};
use crate::text::listed;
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

#[derive(Default)]
struct Explanation {
    mistakes: Vec<Mistake>,
    model: Option<Model>,
    /// Whether the mistakes account for every failure.
    is_whole: bool,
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

pub fn diagnose(trials: &[Trial], smallest: &Counterexample) -> Diagnosis {
    if smallest.passes_alone {
        return Diagnosis {
            clue: Some(clue::LEAK.to_owned()),
            ..Diagnosis::default()
        };
    }
    // The run ended there, and too few boards were tried to claim anything.
    if trials.iter().any(|trial| trial.answer.output.is_runaway()) {
        return Diagnosis::default();
    }
    let mut samples: Vec<Sample> = trials
        .iter()
        .map(|trial| Sample::new(trial, &trial.answer.output))
        .collect();
    let mut explanation = if signs::is_untouched(&samples) {
        explain_untouched(trials)
    } else {
        explain(&samples)
    };
    blame_stray_reads(&mut explanation, &samples, &smallest.answer);

    let (named, unnamed): (Vec<_>, Vec<_>) = explanation
        .mistakes
        .into_iter()
        .partition(|m| !m.ids.is_empty());
    let mut causes: Vec<Cause> = Vec::new();
    for mistake in &named {
        if !causes
            .iter()
            .any(|cause| mistake.ids.contains(&cause.pitfall().id()))
        {
            causes.push(Cause(
                PITFALLS
                    .iter()
                    .filter(|p| mistake.ids.contains(&p.id()))
                    .collect(),
            ));
        }
    }
    let mut clues: Vec<String> = unnamed
        .into_iter()
        .filter_map(|mistake| mistake.detail)
        .collect();

    // A teacher's pitfall may have no model. It is known by its output, and outranks an odd rule.
    let is_new = |pitfall: &Pitfall| {
        !named
            .iter()
            .any(|mistake| mistake.ids.contains(&pitfall.id()))
    };
    let twins: Vec<_> = PITFALLS
        .iter()
        .filter(|p| is_new(p) && signs::behaves_as(&samples, p))
        .collect();
    if !twins.is_empty() {
        causes.retain(|cause| cause.pitfall().id() != "wrong-rule");
        causes.insert(0, Cause(twins));
        clues.clear();
    } else if causes.is_empty() || !explanation.is_whole {
        // Shrinking may have gone below every board that was tried, and a clue must allow for it.
        let Question { board, expected } = &smallest.question;
        samples.insert(
            0,
            Sample {
                board,
                expected,
                output: &smallest.answer.output,
            },
        );
        clues.splice(0..0, clue::find(&samples));
        match (&causes[..], &clues[..]) {
            ([], []) => clues.push(clue::no_pattern(&samples[1..])),
            (_, []) => clues.push(clue::MORE.to_owned()),
            _ => {}
        }
    }
    Diagnosis {
        causes,
        details: named
            .into_iter()
            .filter_map(|mistake| mistake.detail)
            .collect(),
        model: explanation.model,
        clue: (!clues.is_empty()).then(|| clues.join(" ")),
    }
}

fn explain(samples: &[Sample]) -> Explanation {
    if signs::crashes_at_an_edge(samples) {
        let answered: Vec<Sample> = samples
            .iter()
            .copied()
            .filter(|s| !s.has_bad_index())
            .collect();
        let mut explanation = Explanation::by(fit::simplest(&answered));
        explanation.is_whole &= !clue::is_confined(samples);
        return explanation.and(Mistake::named(&["out-of-bounds"]));
    }
    if let Some(model) = fit::simplest(samples) {
        return Explanation::by(Some(model));
    }
    let squares: Vec<Sample> = samples.iter().copied().filter(Sample::is_square).collect();
    let swapped = Mistake::named(&["rows-cols-swapped"]);
    if signs::is_transposed(&squares) {
        return Explanation::by(Some(Model::RIGHT)).and(swapped.saying(
            "On a square board, its result is the right one with rows and columns exchanged.",
        ));
    }
    match fit::simplest(&squares) {
        Some(model) if signs::fails_when_oblong(samples, &model) => {
            let detail = if model == Model::RIGHT {
                "It is right on every square board."
            } else {
                "That shows only on boards that are not square."
            };
            Explanation::by(Some(model)).and(swapped.saying(detail))
        }
        _ => Explanation::default(),
    }
}

/// If a new board is returned instead, that board may hold a second mistake.
fn explain_untouched(trials: &[Trial]) -> Explanation {
    let untouched = Mistake::named(&["board-untouched"]);
    let returned = |trial: &Trial| match &trial.answer.output {
        Output::Board(_) => trial.answer.returned.clone().map(Output::Board),
        other => Some(other.clone()),
    };
    let returned: Option<Vec<Output>> = trials.iter().map(returned).collect();
    let Some(outputs) = returned else {
        return Explanation::by(Some(Model::RIGHT)).and(untouched);
    };
    let samples: Vec<Sample> = trials
        .iter()
        .zip(&outputs)
        .map(|(trial, output)| Sample::new(trial, output))
        .collect();
    let detail = if samples.iter().all(Sample::passed) {
        "It returns the right board, but leaves the board that it was given untouched."
    } else {
        "It returns a new board, which is wrong too, and leaves the one that it was given untouched."
    };
    Explanation {
        is_whole: true,
        model: None,
        ..explain(&samples)
    }
    .and(untouched.saying(detail))
}

/// In JavaScript a read past the end of a row makes the count NaN, so that no rule applies. That
/// looks like a skipped border, but a skipped cell reads nothing.
fn blame_stray_reads(explanation: &mut Explanation, samples: &[Sample], smallest: &Answer) {
    let skipped_where_it_strayed = explanation.model.is_some_and(|model| {
        matches!(model.visits, Visits::Keeps(sides) | Visits::Clears(sides) if sides.overlaps(smallest.strayed))
    });
    if skipped_where_it_strayed && samples.iter().all(|sample| sample.output.crash().is_none()) {
        explanation.model = None;
        explanation
            .mistakes
            .retain(|mistake| mistake.ids != ["skips-border"]);
        let detail =
            "It reads past the end of a row and gets `undefined`, after which no rule applies.";
        explanation
            .mistakes
            .push(Mistake::named(&["out-of-bounds"]).saying(detail));
    }
}

impl Explanation {
    fn by(model: Option<Model>) -> Self {
        Self {
            mistakes: model.as_ref().map(mistakes::of).unwrap_or_default(),
            model: model.filter(|&model| model != Model::RIGHT),
            is_whole: model.is_some(),
        }
    }

    fn and(mut self, mistake: Mistake) -> Self {
        self.mistakes.push(mistake);
        self
    }
}

impl<'a> Sample<'a> {
    fn new(trial: &Trial<'a>, output: &'a Output) -> Self {
        Self {
            board: &trial.question.board,
            expected: &trial.question.expected,
            output,
        }
    }

    fn passed(&self) -> bool {
        self.output.is(self.expected)
    }

    fn is_square(&self) -> bool {
        self.board.rows() == self.board.cols()
    }

    fn has_bad_index(&self) -> bool {
        self.output
            .crash()
            .is_some_and(|crash| crash.kind == CrashKind::BadIndex)
    }
}
