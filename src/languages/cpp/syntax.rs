use crate::languages::syntax::Syntax;

pub static SYNTAX: Syntax = Syntax {
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    functions: &["function_definition", "lambda_expression"],
    owners: &[
        "class_specifier",
        "struct_specifier",
        "namespace_definition",
    ],
};
