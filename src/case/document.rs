//! The keys of a case file.

use std::collections::HashMap;

use super::bounds::{bad_generations, check_text, check_work};
use super::field::Field;
use super::tidy::{tidy, without_comment};
use super::tree::{self, Value};
use super::{Case, rows};
use crate::board::text::too_large;
use crate::pitfalls::Pitfall;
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

pub fn read(text: &str) -> Result<Case> {
    let yaml = tidy(text)?;
    check_text(&yaml)?;
    let tree = tree::parse(&yaml).map_err(|error| syntax_error(&error, &yaml))?;
    finite(&Keys::of(&Field::root(&yaml, &tree))?)
}

fn finite(keys: &Keys) -> Result<Case> {
    let any_values = keys.flag("any_values")?;
    let board = rows::board(&keys.0["board"], any_values)?;
    let expected = keys.get("expected", |field| {
        let expected = rows::board(field, any_values)?;
        if expected.shape() != board.shape() {
            return Err(field.blame(Error::new(
                format!("`expected` is {}, but `board` is {}", expected.size(), board.size()),
                "A board keeps its shape, so give both the same rows and columns.",
            )));
        }
        Ok(expected)
    })?;
    Ok(Case {
        name: keys.prose("name")?,
        about: keys.prose("about")?,
        expected,
        generations: keys.generations(board.area())?,
        exposes: keys.exposes(Pitfall::find)?,
        any_values,
        ..Case::new(board)
    })
}

/// A file's fields, by their names in `KEYS`. `board` is always among them.
struct Keys<'a>(HashMap<&'static str, Field<'a>>);

impl<'a> Keys<'a> {
    fn of(root: &Field<'a>) -> Result<Self> {
        let mut keys = HashMap::new();
        for field in root.fields().unwrap_or_default() {
            let name = field.key.to_lowercase().replace(['-', ' '], "_");
            let Some(key) = KEYS.into_iter().find(|&key| key == name) else {
                let nearest = suggestion(field.key, KEYS);
                let remedy = format!("{nearest}The keys are {}.", listed(KEYS, "and"));
                return Err(
                    field.blame(Error::new(format!("unknown key {}", quoted(field.key)), remedy))
                );
            };
            if keys.insert(key, field).is_some() {
                return Err(field
                    .blame(Error::new(format!("the key `{key}` is repeated"), "Keep only one.")));
            }
        }
        if !keys.contains_key("board") {
            let remedy = "Add one, with a space after the colon: `board: [[0, 1], [1, 0]]`.";
            return Err(root.blame(Error::new("the case has no `board`", remedy)));
        }
        Ok(Self(keys))
    }

    fn get<T>(&self, key: &str, read: impl FnOnce(&Field) -> Result<T>) -> Result<Option<T>> {
        self.0.get(key).map(read).transpose()
    }

    fn scalar<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.get(key, |field| field.read(field.value, parse))
    }

    fn prose(&self, key: &str) -> Result<Option<String>> {
        Ok(self.scalar(key, |text| Ok(text.trim().to_owned()))?.filter(|text| !text.is_empty()))
    }

    fn flag(&self, key: &str) -> Result<bool> {
        let flag = self.scalar(key, |typed| match typed.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => {
                Err(Error::new(format!("`{key}` is {}", quoted(typed)), "Write `true` or `false`."))
            }
        });
        Ok(flag?.unwrap_or(false))
    }

    fn generations(&self, cells: usize) -> Result<usize> {
        let generations = self.scalar("generations", |typed| {
            let generations = typed.parse().map_err(|_| bad_generations(typed))?;
            check_work(cells, generations).map(|()| generations)
        });
        Ok(generations?.unwrap_or(1))
    }

    /// A list of pitfall ids, or just one.
    fn exposes<P: PartialEq>(&self, find: impl Fn(&str) -> Result<P>) -> Result<Vec<P>> {
        let mut pitfalls = Vec::new();
        let Some(field) = self.0.get("exposes") else { return Ok(pitfalls) };
        let ids = match field.value {
            Value::List(ids) => ids,
            Value::Text(text) if text.is_empty() => &[][..],
            Value::Map(_) => {
                let remedy = "Write it as in `exposes: [same-board]`.";
                return Err(field.blame(Error::new("expected a list of pitfalls", remedy)));
            }
            id => std::slice::from_ref(id),
        };
        for id in ids {
            let pitfall = field.read(id, &find)?;
            if !pitfalls.contains(&pitfall) {
                pitfalls.push(pitfall);
            }
        }
        Ok(pitfalls)
    }
}

fn syntax_error(error: &serde_yaml::Error, yaml: &str) -> Error {
    let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
    let (message, typed) = (error.to_string(), yaml.lines().nth(line - 1).unwrap_or_default());
    let error = if message.contains(tree::TOO_LARGE) {
        too_large()
    } else if typed.contains('\t') {
        Error::new("YAML allows no tabs here", "Indent with spaces.")
    } else if rows::is_row(without_comment(typed)) {
        Error::new("YAML cannot read this as a row", rows::DRAW_IT)
    } else {
        Error::new(
            clip(&message, 200),
            "Check the indentation, the brackets and the space after each `:` and `-`.\n\
             Put quotes around text that holds `: ` or starts with a symbol.",
        )
    };
    error.within(column).at_line(line)
}
