//! What only the raw text can tell.
//!
//! YAML takes `#` for a comment and joins lines that lack a `|`, both without a word. The parser
//! then hands over a smaller board than was drawn, so these spellings are refused here.

use super::bounds::indent;
use crate::board::text::{is_picture, is_separator};
use crate::support::error::{Error, Result};

const DRAW_IT: &str = "Put a `|` after the key, then one indented row a line:\n  \
                       board: |\n    .O.\n    OO.";

/// Removes what editors and habits add, and keeps every line at its number.
pub fn tidy(text: &str) -> Result<String> {
    let mut yaml = String::with_capacity(text.len());
    let mut closed_at = None;
    let mut has_content = false;
    // Text that is copied from a web page has no-break spaces, which YAML takes for letters.
    let text = text.replace("\r\n", "\n").replace('\u{a0}', " ");
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        let line = line.trim_end();
        if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(
                Error::new("this is not UTF-8 text", "Save the file as UTF-8.").at_line(number)
            );
        }
        if line.starts_with("```") {
            let remedy = "Delete the lines that start with backticks.";
            return Err(Error::new("this is a Markdown code fence", remedy).at_line(number));
        }
        if has_content && without_comment(line) == "---" {
            closed_at.get_or_insert(number);
        } else {
            if is_content(line) {
                if let Some(number) = closed_at {
                    let remedy = "Give each case a file of its own.";
                    return Err(Error::new("`---` starts a second case", remedy).at_line(number));
                }
                has_content = true;
            }
            yaml.push_str(line);
        }
        yaml.push('\n');
    }
    Ok(yaml)
}

pub fn check(yaml: &str) -> Result<()> {
    for key in ["board", "expected"] {
        if let Some(field) = Field::find(yaml, key) {
            field.check()?;
        }
    }
    Ok(())
}

/// The line that a key stands on, or 1.
pub fn line_of(yaml: &str, key: &str) -> usize {
    Field::find(yaml, key).map_or(1, |field| field.number)
}

/// The value of a key, if it is a plain number on the key's own line.
pub fn number_at(yaml: &str, key: &str) -> Option<usize> {
    without_comment(Field::find(yaml, key)?.value).parse().ok()
}

pub fn picture_in_list() -> Error {
    Error::new("a picture cannot go in a list, where YAML takes `#` for a comment", DRAW_IT)
}

pub fn one_spaced_line() -> Error {
    let problem = "one line with spaces in it could be one row, or several folded into one";
    Error::new(problem, format!("For one row, leave out the spaces. For several:\n{DRAW_IT}"))
}

fn eaten() -> Error {
    Error::new("YAML takes this row's `#` for a comment. Draw live cells as `O`", DRAW_IT)
}

fn folded() -> Error {
    Error::new("YAML folds these rows into one line", DRAW_IT)
}

/// A top-level key, and the lines below it up to the next key.
struct Field<'a> {
    number: usize,
    value: &'a str,
    body: Vec<(&'a str, usize)>,
}

impl<'a> Field<'a> {
    fn find(yaml: &'a str, key: &str) -> Option<Self> {
        let top = indent(yaml.lines().find(|line| is_content(line))?);
        let key_and_value = |line: &'a str| {
            let is_key = indent(line) == top && is_content(line) && !line[top..].starts_with('-');
            line.split_once(':').filter(|_| is_key)
        };
        let mut lines = yaml.lines().zip(1..);
        let (value, number) = lines.find_map(|(line, number)| {
            let (name, value) = key_and_value(line)?;
            let found = name.trim_matches([' ', '"', '\'']).eq_ignore_ascii_case(key);
            found.then_some((value.trim(), number))
        })?;
        let body = lines
            .take_while(|(line, _)| key_and_value(line).is_none())
            .filter(|(line, _)| !line.is_empty())
            .collect();
        Some(Self { number, value, body })
    }

    fn check(&self) -> Result<()> {
        let first = self.body.iter().find(|(line, _)| is_content(line));
        let first = first.map_or("", |(line, _)| line.trim());
        let start = match without_comment(self.value) {
            "" => first,
            value => value,
        };
        match start.chars().next() {
            Some('|') => self.check_block(),
            Some('>') => Err(folded().at_line(self.number)),
            Some('[') => self.check_brackets(),
            _ => self.check_bare_rows(),
        }
    }

    /// In a block everything is text, and a row that is indented less than the first has left it.
    fn check_block(&self) -> Result<()> {
        let bar = self.body.iter().position(|(line, _)| line.trim().starts_with('|'));
        let rows = &self.body[bar.map_or(0, |bar| bar + 1)..];
        let Some(&(first, start)) = rows.first() else { return Ok(()) };
        for (&(line, number), next_number) in rows.iter().zip(start..) {
            let is_inside = indent(line) >= indent(first).max(1);
            let is_next_row = number == next_number && width(line) == width(first);
            let (problem, remedy) = if is_inside && line.contains(':') {
                ("this key is inside the `|` block", "Move it left, in line with the other keys.")
            } else if is_inside && line.contains("# ") && !is_drawn(line) {
                ("a `|` block cannot hold a comment", "Move it above the key.")
            } else if !is_inside && is_next_row && is_drawn(first) && is_drawn(line) {
                ("this row is outside the `|` block", "Indent every row of the block alike.")
            } else {
                continue;
            };
            return Err(Error::new(problem, remedy).at_line(number));
        }
        Ok(())
    }

    /// `[0, 1, 0]` is a list of three digit rows to YAML, and one row to most people.
    fn check_brackets(&self) -> Result<()> {
        let inside = without_comment(self.value).trim_matches(['[', ']']);
        let is_flat = self.value.matches('[').count() == 1 && inside.contains(',');
        if is_flat && inside.split(',').all(|item| matches!(item.trim(), "0" | "1")) {
            let remedy = "Write a row as `[[0, 1, 0]]`, or a column as `[[0], [1], [0]]`.";
            return Err(
                Error::new("a flat list could be a row or a column", remedy).at_line(self.number)
            );
        }
        Ok(())
    }

    /// Rows after `- `, or after nothing at all.
    fn check_bare_rows(&self) -> Result<()> {
        if self.value.contains(" #") && is_picture(self.value) || is_eaten(self.value) {
            return Err(eaten().at_line(self.number));
        }
        let mut in_brackets = false;
        for &(line, number) in &self.body {
            let text = line.trim();
            let error = match text.strip_prefix("- ") {
                Some(item) if is_drawn(item) || is_drawn(without_comment(item)) => {
                    picture_in_list()
                }
                None if indent(line) > 0 && is_eaten(text) && !text.starts_with("# ..") => eaten(),
                None if indent(line) > 0 && !in_brackets && is_row(without_comment(text)) => {
                    folded()
                }
                _ => {
                    let text = without_comment(text);
                    in_brackets = (in_brackets || text.contains('[')) && !text.contains(']');
                    continue;
                }
            };
            return Err(error.at_line(number));
        }
        Ok(())
    }
}

fn is_content(line: &str) -> bool {
    let text = line.trim_start();
    !text.is_empty() && !text.starts_with(['#', '%']) && without_comment(line) != "---"
}

fn without_comment(text: &str) -> &str {
    if text.starts_with('#') {
        return "";
    }
    text.split(" #").next().unwrap_or_default().trim_end()
}

fn width(row: &str) -> usize {
    row.chars().filter(|&c| !is_separator(c)).count()
}

fn is_drawn(text: &str) -> bool {
    width(text) > 0 && is_picture(text)
}

fn is_eaten(text: &str) -> bool {
    text.starts_with('#') && width(text) > 1 && is_picture(text)
}

fn is_row(text: &str) -> bool {
    is_drawn(text) || width(text) > 0 && text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
}
