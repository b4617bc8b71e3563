//! Putting a fitted model and the other signs together.

use super::mistakes::{self, Mistake};
use super::{Sample, clue, fit, signs};
use crate::check::gather::Trial;
use crate::check::wire::Reply;
use crate::model::{Model, Visits};
use crate::pitfalls;
use crate::solution::Output;

#[derive(Default)]
pub struct Explanation {
    pub mistakes: Vec<Mistake>,
    pub model: Option<Model>,
    /// Whether the mistakes account for every failure.
    pub is_whole: bool,
}

pub fn find(trials: &[Trial], samples: &[Sample], smallest: &Reply) -> Explanation {
    let mut explanation =
        if signs::is_untouched(samples) { explain_untouched(trials) } else { explain(samples) };
    blame_stray_reads(&mut explanation, samples, smallest);
    explanation
}

fn explain(samples: &[Sample]) -> Explanation {
    if signs::crashes_at_an_edge(samples) {
        let answered: Vec<Sample> =
            samples.iter().copied().filter(|s| !s.has_bad_index()).collect();
        let mut explanation = Explanation::by(fit::simplest(&answered));
        explanation.is_whole &= !clue::is_confined(samples);
        return explanation.and(Mistake::named(&[pitfalls::OUT_OF_BOUNDS]));
    }
    if let Some(model) = fit::simplest(samples) {
        return Explanation::by(Some(model));
    }
    let squares: Vec<Sample> = samples.iter().copied().filter(Sample::is_square).collect();
    let swapped = Mistake::named(&[pitfalls::ROWS_COLS_SWAPPED]);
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
        None if signs::crashes_only_when_oblong(samples) => Explanation::default().and(swapped),
        _ => Explanation::default(),
    }
}

/// If a new board is returned instead, that board may hold a second mistake.
fn explain_untouched(trials: &[Trial]) -> Explanation {
    let untouched = Mistake::named(&[pitfalls::BOARD_UNTOUCHED]);
    let returned = |trial: &Trial| match &trial.reply.output {
        Output::Board(_) => trial.reply.returned.clone().map(Output::Board),
        other => Some(other.clone()),
    };
    let returned: Option<Vec<Output>> = trials.iter().map(returned).collect();
    let Some(outputs) = returned else {
        return Explanation::by(Some(Model::RIGHT)).and(untouched);
    };
    let samples: Vec<Sample> = trials
        .iter()
        .zip(&outputs)
        .map(|(trial, output)| Sample::new(trial.question, output))
        .collect();
    let detail = if samples.iter().all(Sample::passed) {
        "It returns the right board, but leaves the board that it was given untouched."
    } else {
        "It returns a new board, which is wrong too, and leaves the one that it was given untouched."
    };
    Explanation { is_whole: true, model: None, ..explain(&samples) }.and(untouched.saying(detail))
}

/// Where a read past the end of a row raises nothing, it can leave a count to which no rule applies.
/// That looks like a skipped border, but a skipped cell reads nothing.
fn blame_stray_reads(explanation: &mut Explanation, samples: &[Sample], smallest: &Reply) {
    let skipped_where_it_strayed = explanation.model.is_some_and(|model| {
        matches!(model.visits, Visits::Keeps(sides) | Visits::Clears(sides) if sides.overlaps(smallest.strayed))
    });
    if skipped_where_it_strayed && samples.iter().all(|sample| sample.output.crash().is_none()) {
        explanation.model = None;
        explanation.mistakes.retain(|mistake| mistake.pitfalls != [pitfalls::SKIPS_BORDER]);
        let detail = format!(
            "It reads past the end of a row and gets `{}`, after which no rule applies.",
            smallest.stray_value
        );
        explanation.mistakes.push(Mistake::named(&[pitfalls::OUT_OF_BOUNDS]).saying(detail));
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
