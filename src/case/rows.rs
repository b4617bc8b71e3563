//! A board in YAML: a list of lists, a list of digit rows, or a block of text.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use super::document::Reading;
use super::spelling::{one_spaced_line, picture_in_list};
use super::values::Text;
use crate::board::Board;
use crate::board::text::{Builder, is_picture};
use crate::support::error::{Error, Result};

/// How to ask for digits.
///
/// Asked for any value, YAML makes numbers of rows: `110` is an integer, and 45 digits are a lossy
/// float. Asked for text, it refuses a list. So on meeting a number, we note where it stood and
/// read the file again, asking for text there.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Digits {
    #[default]
    NoneMet,
    WholeBoard,
    /// Rows are text, from this one on.
    FromRow(usize),
}

pub struct BoardSeed<'a> {
    pub reading: &'a Reading,
    pub key: &'static str,
    pub digits: &'a Cell<Digits>,
}

struct RowSeed<'a> {
    board: &'a BoardSeed<'a>,
    builder: &'a mut Builder,
    row: usize,
}

macro_rules! read_again_on_numbers {
    () => {
        read_again_on_numbers!(visit_u64: u64, visit_i64: i64, visit_u128: u128, visit_f64: f64);
    };
    ($($visit:ident: $number:ty),+) => {
        $(fn $visit<E: de::Error>(self, _: $number) -> Result<Self::Value, E> {
            self.met_number();
            Err(E::custom("a row of digits"))
        })+
    };
}

impl BoardSeed<'_> {
    fn builder(&self) -> Builder {
        Builder::new(!self.reading.only_0_and_1)
    }

    fn met_number(&self) {
        self.digits.set(Digits::WholeBoard);
    }
}

impl<'de> DeserializeSeed<'de> for BoardSeed<'_> {
    type Value = Board;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Board, D::Error> {
        match self.digits.get() {
            Digits::WholeBoard => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for BoardSeed<'_> {
    type Value = Board;

    read_again_on_numbers!();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of rows, or a `|` block")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Board, E> {
        Err(self.reading.refuse(Error::new(
            format!("`{}` has no rows", self.key),
            "Indent its rows below it, or write the empty board as `[]`.",
        )))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Board, E> {
        if text.trim().is_empty() {
            return self.visit_unit();
        }
        if !text.trim().contains('\n') && text.trim().contains(' ') {
            return Err(self.reading.refuse(one_spaced_line()));
        }
        if ['X', 'O'].iter().all(|&c| text.contains(c)) && !text.contains(['.', 'o', '*', '#']) {
            let remedy = "Both mean alive here. Draw dead cells as `.`.";
            return Err(self
                .reading
                .refuse(Error::new("the picture has only `X` and `O`", remedy)));
        }
        let mut builder = self.builder();
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.is_empty()) {
            let pushed = builder.push_text(line);
            pushed.map_err(|error| self.reading.refuse_in_block(error, Some(index)))?;
        }
        Ok(builder.finish())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Board, A::Error> {
        let mut builder = self.builder();
        for row in 0.. {
            let seed = RowSeed { board: &self, builder: &mut builder, row };
            if rows.next_element_seed(seed)?.is_none() {
                break;
            }
        }
        Ok(builder.finish())
    }
}

impl RowSeed<'_> {
    fn met_number(&self) {
        self.board.digits.set(Digits::FromRow(self.row));
    }
}

impl<'de> DeserializeSeed<'de> for RowSeed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.board.digits.get() {
            Digits::FromRow(first) if self.row >= first => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for RowSeed<'_> {
    type Value = ();

    read_again_on_numbers!();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a row spelled like the others, as `[0, 1, 0]` or as `010`")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.visit_str("")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let pushed = no_picture(text).and_then(|()| self.builder.push_text(text));
        pushed.map_err(|error| self.board.reading.refuse(error))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<(), A::Error> {
        let reading = self.board.reading;
        let mut row = Vec::new();
        while let Some(value) = cells.next_element_seed(Text(reading, |word: &str| {
            no_picture(word)?;
            self.builder.cell(word, row.len())
        }))? {
            row.push(value);
        }
        self.builder.push(row).map_err(|error| reading.refuse(error))
    }
}

fn no_picture(text: &str) -> Result<()> {
    if !text.is_empty() && is_picture(text) {
        return Err(picture_in_list());
    }
    Ok(())
}
