//! Wording that messages share.

use std::fmt::Display;

/// Spells out control characters, so that a user's text cannot command the terminal.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\t' => shown.push_str("    "),
            _ if c.is_control() => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}

/// The first `length` characters, and `…` if there were more.
pub fn clip(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A piece of the user's input, short enough to stand in a message.
pub fn quoted(text: &str) -> String {
    format!("`{}`", clip(text, 40))
}

/// 9418 as "9,418".
pub fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// "1 cell", "2 cells".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// "a", "a or b", "a, b or c".
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// "Did you mean …? " with the choice nearest to what was typed, or nothing if none is near.
pub fn suggestion<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let typed = clip(typed, 100).to_lowercase();
    let likeness = |choice: &str| {
        strsim::normalized_damerau_levenshtein(&typed, choice) + f64::from(choice.contains(&typed))
    };
    let nearest = choices.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let near = nearest.filter(|choice| likeness(choice) > 0.3);
    near.map(|choice| format!("Did you mean `{choice}`? ")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_escape_sequence_is_spelled_out() {
        assert_eq!(visible("a\u{1b}[2J\nb"), "a\\u{1b}[2J\\nb");
    }

    #[test]
    fn clipping_respects_characters() {
        assert_eq!(clip("ééé", 2), "éé…");
        assert_eq!(clip("éé", 2), "éé");
    }

    #[test]
    fn a_fragment_suggests_the_choice_that_contains_it() {
        let choices = ["same-board", "missing-mask", "ask"];
        assert_eq!(suggestion("mask", choices), "Did you mean `missing-mask`? ");
        assert_eq!(suggestion("other.py", choices), "");
    }
}
