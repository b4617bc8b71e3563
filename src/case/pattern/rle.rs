//! The run-length format, `.rle`.

use ca_formats::rle::Rle;

use super::{blank, check_rule, described, fill, not_a_cell, numbered, unreadable};
use crate::board::text::too_large;
use crate::case::Case;
use crate::support::error::{Error, Result};

pub fn read(text: &str) -> Result<Case> {
    let lines = || {
        numbered(text)
            .map(|(line, number)| (line.trim(), number))
            .filter(|(line, _)| !line.is_empty())
    };
    let comments = || lines().filter_map(|(line, number)| Some((line.strip_prefix('#')?, number)));
    let mut content = lines().filter(|(line, _)| !line.starts_with('#'));

    let (header, header_line) = content.next().unwrap_or(("", 1));
    let size =
        Rle::new(header).ok().and_then(|rle| rle.header_data().cloned()).ok_or_else(|| {
            Error::new(
                "no valid RLE header",
                "It must come first, as in `x = 3, y = 3, rule = B3/S23`.",
            )
            .at_line(header_line)
        })?;
    let old_style_rules =
        comments().filter_map(|(comment, number)| Some((comment.strip_prefix("r ")?, number)));
    for (rule, number) in
        old_style_rules.chain(size.rule.as_deref().map(|rule| (rule, header_line)))
    {
        check_rule(rule).map_err(|error| error.at_line(number))?;
    }
    let board = blank(size.y, size.x).map_err(|error| error.at_line(header_line))?;

    // Without its comments, since `#CXRLE` would move the pattern out of its box.
    let runs = runs(content)?;
    let cells = Rle::new(runs.as_str()).map_err(unreadable)?;
    let board = fill(board, cells.map(|cell| Ok(cell.map_err(unreadable)?.position)))?;

    let tagged = |tags: &'static str| {
        comments().filter_map(move |(comment, _)| {
            comment.strip_prefix(|tag| tags.contains(tag))?.strip_prefix(' ')
        })
    };
    Ok(described(board, tagged("N").next(), tagged("OCc")))
}

/// The runs up to the `!`. They are checked here, where their line is known, and because the
/// parser overflows on huge counts and high states.
fn runs<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<String> {
    let (mut runs, mut digits) = (String::new(), 0);
    for (line, number) in lines {
        for c in line.chars().filter(|c| !c.is_whitespace()) {
            // The digit 0 is easily typed for the letter o, and the parser would read on.
            if (c == '0' && digits == 0) || (c == '!' && digits > 0) {
                let remedy = "Check for a `0` typed in place of an `o`.";
                return Err(Error::new("a count is 0, or counts nothing", remedy).at_line(number));
            }
            digits = if c.is_ascii_digit() { digits + 1 } else { 0 };
            runs.push(c);
            match c {
                '!' => return Ok(runs),
                _ if digits > 4 => return Err(too_large().at_line(number)),
                '0'..='9' | 'b' | 'o' | '.' | 'A' | '$' => {}
                _ => return Err(not_a_cell(c, "`b` for dead and `o` for alive").at_line(number)),
            }
        }
    }
    Err(Error::new(
        "the pattern has no closing `!`, so it may be cut short",
        "Copy it again, or add the `!`.",
    ))
}
