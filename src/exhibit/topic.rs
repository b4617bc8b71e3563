//! Whatever can be explained, and its code in each language.

use crate::approaches::{APPROACHES, Approach};
use crate::languages::references::{self, References};
use crate::languages::{LANGUAGES, Language};
use crate::pitfalls::{PITFALLS, Pitfall};
use crate::support::error::{Error, Result};
use crate::support::text::{listed, quoted, suggestion};

#[derive(Clone, Copy)]
pub enum Topic {
    Approach(&'static Approach),
    Pitfall(&'static Pitfall),
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        let approaches = APPROACHES.into_iter().map(Self::Approach);
        approaches.chain(PITFALLS.iter().copied().map(Self::Pitfall))
    }

    pub fn find(id: &str) -> Result<Self> {
        Self::all().find(|topic| topic.id() == id).ok_or_else(|| {
            let nearest = suggestion(id, Self::all().map(Self::id));
            Error::new(
                format!("no approach or pitfall is called {}", quoted(id)),
                nearest + "`life-kata explain` lists them all.",
            )
        })
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Approach(approach) => approach.solution.id,
            Self::Pitfall(pitfall) => pitfall.id(),
        }
    }

    /// The approach that a pitfall is an edit to.
    pub fn based_on(self) -> Option<Self> {
        match self {
            Self::Approach(_) => None,
            Self::Pitfall(pitfall) => Some(Self::Approach(pitfall.based_on)),
        }
    }

    pub fn code(self, language: &Language) -> Option<String> {
        match (language.references, self.based_on()) {
            (References::Originals, _) => Some(self.original().to_owned()),
            (References::Files { approaches, .. }, None) => {
                approaches.iter().find(|(id, _)| *id == self.id()).map(|&(_, code)| code.to_owned())
            }
            (References::Files { edits, .. }, Some(approach)) => {
                let edit = references::edits(edits).find(|edit| edit.pitfall == self.id())?;
                edit.apply(&approach.code(language)?)
            }
        }
    }

    /// Those that it has code in.
    pub fn languages(self) -> impl Iterator<Item = &'static Language> {
        LANGUAGES.into_iter().filter(move |language| self.code(language).is_some())
    }

    /// What to say where it has no code.
    pub fn missing_in(self, language: &Language) -> Error {
        let named = |other: &Language| format!("{} (.{})", other.name, other.extensions[0]);
        Error::new(
            format!("{} has no {} version", self.id(), language.name),
            format!("It is written in {}.", listed(self.languages().map(named), "and")),
        )
    }

    fn original(self) -> &'static str {
        match self {
            Self::Approach(approach) => approach.solution.source,
            Self::Pitfall(pitfall) => pitfall.solution.source,
        }
    }
}
