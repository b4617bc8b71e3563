//! What `check --suggest` found, as a difference from the learner's own text.

use similar::{ChangeTag, TextDiff};

use super::style::{BAD, GOOD, paint, wrap};
use crate::check::Search;
use crate::support::text::{thousands, visible};

pub fn text(search: &Search) -> String {
    match search {
        Search::Found { before, after, boards } => {
            format!(
                "This edit passes all {} boards:\n\n{}",
                thousands(*boards),
                changed_lines(before, after)
            )
        }
        Search::NoneFound { tried: 0 } => wrap(
            "No edit was tried: the search is for a solution that runs, and gets a board wrong.",
        ),
        Search::NoneFound { tried } => {
            wrap(&format!("No small edit makes it pass. {} were tried.", thousands(*tried)))
        }
    }
}

/// In the unified format, which `patch` reads.
pub fn unified(name: &str, before: &str, after: &str) -> String {
    TextDiff::from_lines(before, after).unified_diff().header(name, name).to_string()
}

fn changed_lines(before: &str, after: &str) -> String {
    let diff = TextDiff::from_lines(before, after);
    let changes: Vec<_> =
        diff.iter_all_changes().filter(|it| it.tag() != ChangeTag::Equal).collect();
    let texts: Vec<String> = changes.iter().map(|it| visible(it.value().trim_end())).collect();
    let texts = textwrap::dedent(&(texts.join("\n") + "\n"));
    let line = |(change, text): (&similar::Change<&str>, &str)| {
        let number = change.old_index().or(change.new_index()).unwrap_or_default() + 1;
        let style = if change.tag() == ChangeTag::Delete { BAD } else { GOOD };
        format!("{number:>3} {}\n", paint(style, format!("{} {text}", change.tag())))
    };
    changes.iter().zip(texts.lines()).map(line).collect()
}
