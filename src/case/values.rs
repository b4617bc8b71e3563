//! The values of a case that are not boards.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use super::document::Reading;
use crate::pitfalls::Pitfall;
use crate::support::error::Result;

/// A scalar, taken as it was typed and handed to a parser of ours.
pub struct Text<'a, F>(pub &'a Reading, pub F);

impl<'de, T, F: FnOnce(&str) -> Result<T>> DeserializeSeed<'de> for Text<'_, F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T>> Visitor<'_> for Text<'_, F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a single value")
    }

    fn visit_str<E: de::Error>(self, typed: &str) -> Result<T, E> {
        (self.1)(typed).map_err(|error| self.0.refuse(error))
    }
}

/// A list of pitfall ids, or just one.
pub struct Exposes<'a>(pub &'a Reading);

impl<'de> DeserializeSeed<'de> for Exposes<'_> {
    type Value = Vec<&'static Pitfall>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Exposes<'_> {
    type Value = Vec<&'static Pitfall>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of pitfalls, such as `[same-board]`")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_str<E: de::Error>(self, id: &str) -> Result<Self::Value, E> {
        Ok(vec![Text(self.0, Pitfall::find).visit_str(id)?])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut ids: A) -> Result<Self::Value, A::Error> {
        let mut pitfalls: Self::Value = Vec::new();
        while let Some(pitfall) = ids.next_element_seed(Text(self.0, Pitfall::find))? {
            if !pitfalls.iter().any(|known| known.id() == pitfall.id()) {
                pitfalls.push(pitfall);
            }
        }
        Ok(pitfalls)
    }
}
