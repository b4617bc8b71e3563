//! What `check --hint` says.

use crate::check::Report;
use crate::solution::{Crash, Output};
use crate::support::text::visible;

/// Nudges that give away neither the board nor the fix.
pub fn hints(report: &Report) -> Vec<String> {
    let mut hints: Vec<String> =
        report.diagnosis.suspects.iter().map(|suspect| suspect.pitfall().lesson.hint()).collect();
    if let (Some(found), []) = (report.counterexample(), &hints[..]) {
        hints.push(match (&found.reply.output, &report.diagnosis.clue) {
            (Output::Timeout, _) => "Does every loop end? Does anything wait for input?".to_owned(),
            (Output::Crash(Crash { message: words, .. }) | Output::Unreadable(words), _) => {
                visible(words)
            }
            // A clue's first sentence says what was seen, and the rest what may have caused it.
            (_, Some(clue)) => clue.split_inclusive(". ").next().unwrap_or(clue).trim().to_owned(),
            (_, None) => "Walk through your code by hand, on the smallest boards.".to_owned(),
        });
    }
    hints
}
