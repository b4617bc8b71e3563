//! What the judge must know of a language.

use super::references::References;
use super::syntax::Syntax;
use crate::runner::{Build, Tool};

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub comment: &'static str,
    pub starter: &'static str,
    /// What the driver looks for in the file.
    pub signature: &'static str,
    /// What to install if a command is missing.
    pub toolchain: &'static str,
    /// The name that the solution is given in the build folder.
    pub file: &'static str,
    /// Fits the source to the driver. Every line must keep its number.
    pub adapt: fn(String) -> String,
    /// Names and contents, written beside the solution.
    pub driver: &'static [(&'static str, &'static str)],
    /// Run once, in the build folder.
    pub compile: Option<Tool<'static>>,
    pub run: Tool<'static>,
    /// Whether the solution's own code can run before the driver says that it is ready.
    pub runs_before_driver: bool,
    /// The solution's innermost line among the code addresses that a dying driver reports.
    pub locate_crash: fn(&Build, &[&str]) -> Option<u32>,
    /// The longest side of the boards that space is measured on. `None` where it cannot be.
    pub measured_side: Option<usize>,
    pub syntax: &'static Syntax,
    pub references: &'static References,
    pub wording: Wording,
}

/// Words by which the messages of a language's tools are understood.
pub struct Wording {
    /// A crash came of a bad index.
    pub bad_index: &'static [&'static str],
    /// A crash came of running out of memory or disk.
    pub out_of_room: &'static [&'static str],
    /// A failed build is the solution's fault, though it names no file.
    pub bad_link: &'static [&'static str],
    /// The driver could not call the function as it is declared.
    pub bad_call: &'static [&'static str],
    /// A line of the compiler's is about the driver, and is left out.
    pub noise: &'static [&'static str],
}

impl Wording {
    pub const NONE: Self =
        Self { bad_index: &[], out_of_room: &[], bad_link: &[], bad_call: &[], noise: &[] };
}

/// Long enough that a row of single bits outgrows the noise.
pub const NATIVE_SIDE: usize = 136;
