//! The limits of a case. Most must hold before the YAML parser sees the file.
//!
//! `serde_yaml` loads a whole document before we see any of it. That takes quadratic time in the
//! nesting, and about a hundred bytes for every value. So one quick pass counts both.

use super::tidy::without_comment;
use crate::board::text::{MAX_SIDE, too_large};
use crate::support::error::{Error, Result};
use crate::support::text::quoted;

const MAX_GENERATIONS: usize = 100_000;
const MAX_CELL_STEPS: usize = 100_000_000;
const MAX_DEPTH: usize = 32;

/// Room for the values of a case that are not cells: its rows, and its other keys.
const OTHER_VALUES: usize = 10_000;

/// Two of the largest boards.
const MAX_VALUES: usize = 2 * MAX_SIDE * MAX_SIDE + OTHER_VALUES;

pub fn check_text(yaml: &str) -> Result<()> {
    let mut scan = Scan::default();
    for (line, number) in yaml.lines().zip(1..) {
        scan.line(line).map_err(|error| error.at_line(number))?;
    }
    // A file with this many values has at least this many cells, and would be slow to parse.
    let fewest_cells = scan.values.saturating_sub(OTHER_VALUES) / 2;
    for (line, number) in yaml.lines().zip(1..).filter(|_| fewest_cells > 0) {
        let typed = without_comment(line).strip_prefix("generations:");
        if let Some(Ok(generations)) = typed.map(|typed| typed.trim().parse()) {
            check_work(fewest_cells, generations).map_err(|error| error.at_line(number))?;
        }
    }
    Ok(())
}

pub fn check_work(cells: usize, generations: usize) -> Result<()> {
    if !(1..=MAX_GENERATIONS).contains(&generations) {
        return Err(bad_generations(&generations.to_string()));
    }
    if cells.saturating_mul(generations) > MAX_CELL_STEPS {
        return Err(Error::new(
            "past the limit of 100 million for cells × generations",
            "Use a smaller board or fewer generations.",
        ));
    }
    Ok(())
}

pub fn bad_generations(typed: &str) -> Error {
    Error::new(
        format!("`generations` is {}, but the limit is 1 to 100,000", quoted(typed)),
        "Write a whole number in that range, in plain digits.",
    )
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

#[derive(Default)]
struct Scan {
    /// The column and the number of items of each open `- ` list or group of keys.
    blocks: Vec<(usize, usize)>,
    /// The number of items in each open `[` or `{`.
    brackets: Vec<usize>,
    open_quote: Option<char>,
    /// Lines indented further than this are text, as after `|`.
    text_below: Option<usize>,
    values: usize,
}

impl Scan {
    fn line(&mut self, line: &str) -> Result<()> {
        if self.open_quote.is_some() || !self.brackets.is_empty() {
            return self.inline(line);
        }
        let mut column = indent(line);
        let mut rest = &line[column..];
        if rest.is_empty() || rest.starts_with('#') || self.text_below.is_some_and(|c| column > c) {
            return Ok(());
        }
        self.text_below = None;

        // A list may start in its key's column, so it is counted as if one further in.
        while matches!(rest.as_bytes(), [b'-' | b'?' | b':'] | [b'-' | b'?' | b':', b' ', ..]) {
            self.block_item(column + 1)?;
            column += 1 + indent(&rest[1..]);
            rest = &line[column..];
        }
        let is_inline = |text: &str| {
            text.starts_with(['[', '{', '"', '\'', '&', '!']) || text.starts_with("--- ")
        };
        match rest.split_once(':') {
            Some((_, value)) if !is_inline(rest) => {
                self.block_item(column)?;
                rest = value.trim_start();
                if !rest.is_empty() && !rest.starts_with('#') && !is_inline(rest) {
                    self.text_below = Some(column);
                }
            }
            _ if rest.starts_with('|') => self.text_below = self.blocks.last().map(|b| b.0),
            _ => {}
        }
        if is_inline(rest) { self.inline(rest) } else { Ok(()) }
    }

    fn block_item(&mut self, column: usize) -> Result<()> {
        self.blocks.retain(|&(open, _)| open <= column);
        let items = match self.blocks.pop_if(|(open, _)| *open == column) {
            Some((_, items)) => items + 1,
            None => 1,
        };
        self.blocks.push((column, items));
        self.count(items)
    }

    fn inline(&mut self, text: &str) -> Result<()> {
        let mut previous = ' ';
        let mut chars = text.chars();
        while let Some(c) = chars.next() {
            match (self.open_quote, c) {
                (Some('"'), '\\') => drop(chars.next()),
                (Some(quote), _) if c == quote => self.open_quote = None,
                (Some(_), _) => {}
                (None, '"' | '\'') if !previous.is_alphanumeric() => self.open_quote = Some(c),
                (None, '#') if previous == ' ' => break,
                (None, '[' | '{') => {
                    self.brackets.push(0);
                    self.count(0)?;
                }
                // A key and its value weigh more than the one comma after them.
                (None, ':') => self.values += 2,
                (None, ']' | '}') => drop(self.brackets.pop()),
                (None, ',') => {
                    if let Some(commas) = self.brackets.last_mut() {
                        *commas += 1;
                        let commas = *commas;
                        self.count(commas)?;
                    }
                }
                (None, _) => {}
            }
            previous = c;
        }
        Ok(())
    }

    /// Counts one more value, in a collection that now has at least `items`.
    fn count(&mut self, items: usize) -> Result<()> {
        self.values += 1;
        if self.blocks.len() + self.brackets.len() > MAX_DEPTH {
            return Err(Error::new(
                "past the limit of 32 levels of nesting",
                "A board needs only two, as in `[[0, 1], [1, 0]]`. Look for a missing `]`.",
            ));
        }
        if items > MAX_SIDE || self.values > MAX_VALUES {
            return Err(too_large());
        }
        Ok(())
    }
}
