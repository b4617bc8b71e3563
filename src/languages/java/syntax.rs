use crate::languages::syntax::Syntax;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_java::LANGUAGE.into(),
    functions: &["method_declaration", "lambda_expression"],
    owners: &["class_declaration"],
};
