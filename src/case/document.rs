//! The keys of a case file.
//!
//! The visitors are written out because a derived one cannot ignore letter case, and because only
//! an error raised inside a visitor carries its line and column.

use std::cell::{Cell, RefCell};
use std::fmt;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use super::rows::{BoardSeed, Digits};
use super::values::{Exposes, Text};
use super::{Case, bad_generations};
use crate::board::Board;
use crate::support::error::{Error, Result};
use crate::support::text::{clip, listed, quoted, suggestion};

const KEYS: [&str; 7] = [
    "name",
    "about",
    "board",
    "expected",
    "generations",
    "exposes",
    "any_values",
];

pub fn read(yaml: &str) -> Result<Case> {
    let mut reading = Reading::default();
    let case = reading.read(yaml)?;
    // `any_values` may follow the boards, so only a second reading can point at a stray cell.
    let stray = case.board.stray().or_else(|| case.expected.as_ref()?.stray());
    if stray.is_some() && !case.any_values {
        reading.only_0_and_1 = true;
        return reading.read(yaml);
    }
    Ok(case)
}

/// What the visitors share.
#[derive(Default)]
pub struct Reading {
    pub only_0_and_1: bool,
    /// For `board` and for `expected`.
    digits: [Cell<Digits>; 2],
    /// The error that a visitor raised, whole, and its line within a `|` block.
    refusal: RefCell<Option<(Error, Option<usize>)>>,
}

impl Reading {
    /// Keeps `error`, and returns a stand-in on which `serde_yaml` will note the position.
    pub fn refuse<E: de::Error>(&self, error: Error) -> E {
        self.refuse_in_block(error, None)
    }

    pub fn refuse_in_block<E: de::Error>(&self, error: Error, line: Option<usize>) -> E {
        self.refusal.replace(Some((error, line)));
        E::custom("refused")
    }

    fn read(&self, yaml: &str) -> Result<Case> {
        loop {
            let digits = self.digits.clone();
            match serde_yaml::Deserializer::from_str(yaml).deserialize_any(self) {
                Ok(case) => return Ok(case),
                Err(_) if digits != self.digits => {}
                Err(error) => return Err(self.locate(&error, yaml)),
            }
        }
    }

    fn locate(&self, error: &serde_yaml::Error, yaml: &str) -> Error {
        let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
        let text = yaml.lines().nth(line - 1).unwrap_or_default();
        let error = match self.refusal.take() {
            Some((error, Some(offset))) if text.contains('|') => {
                return error.at_line(line + 1 + offset);
            }
            Some((error, _)) => error,
            None if text.contains('\t') => {
                Error::new("YAML allows no tabs here", "Indent with spaces.")
            }
            None => Error::new(
                clip(&error.to_string(), 200),
                "Check the indentation, the brackets and the space after each `:` and `-`.\n\
                 Put quotes around text that holds `: ` or starts with a symbol.",
            ),
        };
        error.within(column).at_line(line)
    }

    fn board(&self, key: &'static str) -> BoardSeed<'_> {
        BoardSeed { reading: self, key, digits: &self.digits[usize::from(key == "expected")] }
    }
}

impl<'de> Visitor<'de> for &Reading {
    type Value = Case;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a case, with keys such as `board:`")
    }

    fn visit_none<E: de::Error>(self) -> Result<Case, E> {
        Err(self.refuse(no_board()))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Case, E> {
        self.visit_none()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Case, A::Error> {
        self.visit_none()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Case, A::Error> {
        let mut case = Case::new(Board::default());
        let mut seen = Vec::new();
        let prose = |text: Option<String>| Some(text?.trim().to_owned()).filter(|t| !t.is_empty());
        while let Some(key) = map.next_key_seed(Text(self, |typed: &str| key(typed, &seen)))? {
            seen.push(key);
            match key {
                "name" => case.name = prose(map.next_value()?),
                "about" => case.about = prose(map.next_value()?),
                "board" => case.board = map.next_value_seed(self.board(key))?,
                "expected" => case.expected = Some(map.next_value_seed(self.board(key))?),
                "generations" => case.generations = map.next_value_seed(Text(self, generations))?,
                "exposes" => case.exposes = map.next_value_seed(Exposes(self))?,
                _ => case.any_values = map.next_value_seed(Text(self, any_values))?,
            }
        }
        if !seen.contains(&"board") {
            return self.visit_none();
        }
        Ok(case)
    }
}

fn no_board() -> Error {
    Error::new("the case has no `board`", "Add one, such as `board: [[0, 1], [1, 0]]`.")
}

fn key(typed: &str, seen: &[&str]) -> Result<&'static str> {
    let name = typed.to_lowercase().replace(['-', ' '], "_");
    match KEYS.into_iter().find(|&key| key == name) {
        Some(key) if seen.contains(&key) => {
            Err(Error::new(format!("the key `{key}` is repeated"), "Keep only one."))
        }
        Some(key) => Ok(key),
        None => Err(Error::new(
            format!("unknown key {}", quoted(typed)),
            format!("{}The keys are {}.", suggestion(typed, KEYS), listed(KEYS, "and")),
        )),
    }
}

fn generations(typed: &str) -> Result<usize> {
    typed.parse().map_err(|_| bad_generations(typed))
}

fn any_values(typed: &str) -> Result<bool> {
    match typed.to_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(Error::new(
            format!("`any_values` is {}", quoted(typed)),
            "Write `true` or `false`.",
        )),
    }
}
