use crate::languages::syntax::Syntax;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    functions: &["function_item", "closure_expression"],
    owners: &["impl_item", "mod_item"],
};
