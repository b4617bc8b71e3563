//! A solution's syntax tree. The grammars agree on most field names, so one pass serves every
//! language, given the kinds of node that play each part.

use tree_sitter::{Node, Parser, Tree};

type Kinds = &'static [&'static str];

pub struct Syntax {
    pub grammar: fn() -> tree_sitter::Language,
    /// Named or not.
    pub functions: Kinds,
    /// What a function is reached through: classes, namespaces and the like.
    pub owners: Kinds,
}

/// A source and its tree. What could not be parsed is in `ERROR` nodes, and the rest still serves.
pub struct Code<'a> {
    pub source: &'a str,
    pub syntax: &'static Syntax,
    tree: Tree,
}

impl Syntax {
    pub fn parse<'a>(&'static self, source: &'a str) -> Code<'a> {
        let mut parser = Parser::new();
        parser.set_language(&(self.grammar)()).expect("the grammar is built in");
        let tree = parser.parse(source, None).expect("nothing cancels the parse");
        Code { source, syntax: self, tree }
    }
}

impl<'a> Code<'a> {
    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// The functions that go by one of these names, in the order written.
    pub fn functions_named(&self, names: &[&str]) -> Vec<Node<'_>> {
        let is_named = |node: &Node| self.name(*node).is_some_and(|name| names.contains(&name));
        let functions = descendants(self.root()).filter(|node| is(*node, self.syntax.functions));
        functions.filter(|node| field(*node, &["body"]).is_some()).filter(is_named).collect()
    }

    /// What a function or an owner is called. A function without a name has that of what holds it.
    pub fn name(&self, node: Node) -> Option<&'a str> {
        let own = field(node, &["name", "declarator", "type"]);
        let mut name =
            own.or_else(|| field(node.parent()?, &["name", "left", "key", "pattern"]))?;
        while let Some(inner) = field(name, &["declarator", "name", "property"]) {
            name = inner;
        }
        Some(self.text(name))
    }

    /// The classes and the like around a node, outermost first.
    pub fn owners<'t>(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut owners: Vec<_> = ancestors(node).filter(|a| is(*a, self.syntax.owners)).collect();
        owners.reverse();
        owners
    }
}

pub fn is(node: Node, kinds: &[&str]) -> bool {
    node.is_named() && kinds.contains(&node.kind())
}

/// The first of these fields that the node has.
pub fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

/// Counted from 1.
pub fn line(node: Node) -> u32 {
    node.start_position().row as u32 + 1
}

/// Without punctuation and comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// Innermost first.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The node and all below it, in the order written.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let next = waiting.pop()?;
        waiting.extend(children(next).into_iter().rev());
        Some(next)
    })
}
