use crate::languages::syntax::Syntax;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_python::LANGUAGE.into(),
    functions: &["function_definition", "lambda"],
    owners: &["class_definition"],
};
