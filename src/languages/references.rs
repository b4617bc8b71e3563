//! The approaches and the pitfalls, as they are written in one language.

pub struct References {}
