//! Edits of whole statements: what they do, and which of them are there.

use tree_sitter::Node;

use super::edit::Edit;
use super::edit::Slip::{Plausible, Rare, Usual};
use super::layout::{body, first_in, indent, on_own_line, whole_lines};
use crate::languages::Idioms;
use crate::languages::syntax::{Code, ancestors, children, descendants, field, is};
use crate::model::BLOCK;

pub fn edits(code: &Code, idioms: &Idioms, nodes: &[Node], entry: Node) -> Vec<Edit> {
    let syntax = code.syntax;
    let board = code.parameters(entry).into_iter().map(|it| code.text(it)).find(|it| *it != "self");
    let mut edits = Vec::new();
    for &node in nodes {
        if is(node, syntax.statements) {
            edits.extend(idle(code, node));
            edits.extend(
                whole_lines(code, node).map(|lines| Edit::new(Rare, vec![(lines, String::new())])),
            );
        }
        if is(node, syntax.assignments) {
            edits.extend(assignment(code, idioms, node));
        }
        if is(node, syntax.branches) || is(node, syntax.loops) {
            edits.extend(header(code, idioms, node));
        }
        if is(node, syntax.jumps) && code.text(node).trim_end_matches(';') == "return" {
            edits.push(Edit::replace(Usual, node.child(0).unwrap_or(node), "continue"));
        }
        if is(node, syntax.functions) && node != entry {
            edits.extend(missing_return(code, node));
        }
        if is(node, idioms.by_value) {
            edits.extend(reference(code, node));
        }
        edits.extend(board.iter().flat_map(|board| grids(code, idioms, node, entry, board)));
        edits.extend(missing_offset(code, node));
    }
    edits
}

/// `cell == 2` for `cell = 2`, and `cell >> 1` for `cell >>= 1`.
fn idle(code: &Code, statement: Node) -> Option<Edit> {
    let value = children(statement).pop().filter(|it| is(*it, code.syntax.operations))?;
    let operator = code.operator(value)?;
    let meant = match code.text(operator) {
        "==" | "===" => "=".to_owned(),
        other => format!("{other}="),
    };
    Some(Edit::replace(Usual, operator, meant).labeled("assign"))
}

/// A helper whose last statement works out what it should give back.
fn missing_return(code: &Code, function: Node) -> Option<Edit> {
    let last = children(body(function)?).pop().filter(|it| is(*it, code.syntax.statements))?;
    Some(Edit::insert(Plausible, last.start_byte(), "return "))
}

fn assignment(code: &Code, idioms: &Idioms, node: Node) -> Vec<Edit> {
    let (syntax, mut edits) = (code.syntax, Vec::new());
    let targets = code.targets(node);
    let is_tested = ancestors(node).any(|outer| {
        code.condition(outer).is_some_and(|test| test.byte_range().contains(&node.start_byte()))
    });
    match (code.operator(node), &targets[..]) {
        (Some(equals), _) if is_tested && code.text(equals) == "=" => {
            edits.push(Edit::replace(Usual, equals, idioms.equals).labeled("compare"));
        }
        // `n =+ 1`
        (Some(equals), _) if code.source[equals.start_byte()..].starts_with("=+") => {
            let at = equals.start_byte();
            edits.push(Edit::new(Usual, vec![(at..at + 2, "+=".to_owned())]));
        }
        (_, [name]) if !code.gives_a_value(node) => {
            edits.push(Edit::insert(Usual, name.end_byte(), " = 0"))
        }
        // A count that is not set back for each cell.
        (Some(adds), [name])
            if matches!(code.text(adds), "+=" | "++") && name.kind() == "identifier" =>
        {
            let reset = format!("{} = 0{}", code.text(*name), idioms.end);
            let loops = ancestors(node).filter(|outer| is(*outer, syntax.loops));
            edits.extend(
                loops.filter_map(|outer| {
                    on_own_line(code, Plausible, first_in(code, outer)?, &reset)
                }),
            );
        }
        _ => {}
    }
    edits.extend(blind_count(code, node));
    edits
}

/// `n += 1` for every neighbor, whatever it holds.
fn blind_count(code: &Code, node: Node) -> Vec<Edit> {
    let (&[name], &[col, row, ..]) = (&code.targets(node)[..], &enclosing_names(code, node)[..])
    else {
        return Vec::new();
    };
    let (name, text) = (code.text(name), code.text(node));
    let adds_one = text.contains("++") || text.ends_with("+= 1");
    let looks =
        code.around(node, code.syntax.branches).is_some_and(|it| code.text(it).contains("]["));
    let containers = descendants(code.root()).filter_map(|it| code.subscript(it));
    let grids = containers.filter(|(it, _)| it.kind() == "identifier").map(|(it, _)| code.text(it));
    let edit =
        |grid: &str| Edit::replace(Plausible, node, format!("{name} += {grid}[{row}][{col}]"));
    grids.filter(|_| adds_one && !looks && name != col).map(edit).collect()
}

/// The variables of the loops around a node and the parameters of its function, innermost first.
fn enclosing_names<'a>(code: &Code<'a>, node: Node) -> Vec<&'a str> {
    let names = [node].into_iter().chain(ancestors(node)).flat_map(|outer| match outer {
        _ if is(outer, code.syntax.loops) => code.loop_variables(outer).into_iter().rev(),
        _ if is(outer, code.syntax.functions) => code.parameters(outer).into_iter().rev(),
        _ => Vec::new().into_iter().rev(),
    });
    names.map(|name| code.text(name)).take(6).collect()
}

/// What is wrong around an `if` or a loop.
fn header(code: &Code, idioms: &Idioms, node: Node) -> Vec<Edit> {
    let (syntax, mut edits) = (code.syntax, Vec::new());
    let Some(inner) = body(node) else { return edits };
    if code.text(inner) == ";" {
        edits.push(Edit::replace(Usual, inner, ""));
    }
    if is(node, syntax.loops) {
        // The two loops over a block that do not leave out its middle.
        let names = enclosing_names(code, node);
        if let ([col, row, outer @ ..], Some(first)) = (&names[..], first_in(code, node)) {
            let centers = outer.windows(2).map(|pair| (pair[1], pair[0]));
            for (own_row, own_col) in
                [("0", "0")].into_iter().chain(centers).filter(|_| outer.len() >= 2)
            {
                let Idioms { equals, and, skip, .. } = idioms;
                let test = format!("{row} {equals} {own_row} {and} {col} {equals} {own_col}");
                edits.extend(on_own_line(code, Plausible, first, &skip.replace("{}", &test)));
            }
        }
        return edits;
    }

    let (start, has_else) = (node.start_byte(), field(node, &["alternative"]).is_some());
    let before = code.source[..start].trim_end();
    if code.text(node).starts_with("elif") {
        edits.push(Edit::new(Plausible, vec![(start..start + 2, String::new())]));
    } else if before.ends_with("else") {
        edits.push(Edit::new(Plausible, vec![(before.len() - "else".len()..start, String::new())]));
    } else if before.ends_with(['}', ';']) || idioms.end.is_empty() {
        let previous = code
            .around(node, syntax.statements)
            .filter(|it| it.start_byte() == start)
            .unwrap_or(node)
            .prev_named_sibling();
        if previous.is_some_and(|it| code.text(it).starts_with("if")) {
            edits.push(Edit::new(Usual, vec![(start..start + 2, idioms.else_if.to_owned())]));
        }
    }
    if let (false, [only]) =
        (has_else, &if is(inner, syntax.blocks) { children(inner) } else { vec![inner] }[..])
    {
        let store = descendants(*only).take(2).find(|it| is(*it, syntax.assignments));
        for target in store.map(|it| code.targets(it)).unwrap_or_default() {
            let otherwise =
                idioms.otherwise.replace("{}", &format!("{} = 0{}", code.text(target), idioms.end));
            edits.push(Edit::insert(
                Plausible,
                node.end_byte(),
                otherwise.replace('\n', &format!("\n{}", indent(code, node))),
            ));
        }
        edits.push(Edit::replace(Plausible, node, code.text(*only)));
    }
    edits
}

/// A copy where a reference is needed, or the other way round.
fn reference(code: &Code, node: Node) -> Option<Edit> {
    let declarator = field(node, &["declarator"])?;
    let declarator = field(declarator, &["declarator"])
        .filter(|_| code.gives_a_value(declarator))
        .unwrap_or(declarator);
    let (kind, start) = (field(node, &["type"])?, declarator.start_byte());
    let edit = match code.text(declarator).starts_with('&') {
        true => Edit::new(
            Usual,
            vec![(kind.end_byte()..children(declarator).pop()?.start_byte(), " ".to_owned())],
        ),
        false if start > kind.end_byte() => Edit::insert(Usual, kind.end_byte(), "&"),
        false => return None,
    };
    let is_number = code.text(kind) == "int"
        && !is(node, code.syntax.loops)
        && code.gives_a_value(field(node, &["declarator"])?);
    (!is_number).then(|| edit.labeled("&"))
}

/// A copy that shares its rows, and a result that does not reach the caller.
fn grids(code: &Code, idioms: &Idioms, node: Node, entry: Node, board: &str) -> Vec<Edit> {
    let syntax = code.syntax;
    if code.around(node, syntax.functions) != Some(entry) {
        return Vec::new();
    }
    let write_back = |value: &str| idioms.write_back.replace("BOARD", board).replace("{}", value);
    let statement = node.parent().filter(|it| is(*it, syntax.statements)).unwrap_or(node);
    let value = field(node, &["right", "value"]).filter(|_| is(node, syntax.assignments));
    match (value, &code.targets(node)[..]) {
        (Some(value), [name]) if code.text(*name) == board => {
            vec![Edit::replace(
                Usual,
                statement,
                write_back(code.text(value)),
            )]
        }
        (Some(value), [name])
            if code.source.contains(&format!("{}[", code.text(*name)))
                || code.mentions(value).contains(&board) =>
        {
            let is_flat = code.text(value).contains("len")
                && !code.text(value).contains(['*', ','])
                || code.text(value).contains("size");
            let forms = idioms.grids.iter().filter(|_| !is_flat && name.kind() == "identifier");
            let mut edits: Vec<Edit> = forms
                .map(|form| Edit::replace(Plausible, value, form.replace("BOARD", board)))
                .collect();
            // `[[0] * n] * m`
            if let (&[list, times], true) = (&children(value)[..], is(value, syntax.operations)) {
                let rows = children(list).pop().map(|row| {
                    format!("[{} for _ in range({})]", code.text(row), code.text(times))
                });
                edits.extend(
                    rows.filter(|_| list.kind() == "list")
                        .map(|rows| Edit::replace(Usual, value, rows)),
                );
            }
            let last = field(entry, &["body"]).and_then(|body| children(body).pop());
            if let Some(last) = last.filter(|_| !is_flat && name.kind() == "identifier") {
                let line = format!("\n{}{}", indent(code, last), write_back(code.text(*name)));
                edits.push(Edit::insert(Plausible, last.end_byte(), line));
            }
            edits
        }
        _ if is(node, syntax.jumps) && code.text(node).starts_with("return") => {
            let returned = children(node).pop().map(|value| write_back(code.text(value)));
            let instead = returned.clone().map(|text| Edit::replace(Usual, statement, text));
            instead
                .into_iter()
                .chain(returned.and_then(|text| on_own_line(code, Plausible, statement, &text)))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A table of offsets that lacks some, or has one twice in place of another.
fn missing_offset(code: &Code, table: Node) -> Option<Edit> {
    let entries = children(table);
    let offsets: Vec<(isize, isize)> =
        entries.iter().map(|it| code.offset(*it)).collect::<Option<_>>()?;
    let last = *entries.last().filter(|_| entries.len() >= 4)?;
    let parts = children(last);
    let spell = |(down, right): (isize, isize)| {
        let between = |from: usize, to: usize| &code.source[from..to];
        let (open, comma) = (
            between(last.start_byte(), parts[0].start_byte()),
            between(parts[0].end_byte(), parts[1].start_byte()),
        );
        format!("{open}{down}{comma}{right}{}", between(parts[1].end_byte(), last.end_byte()))
    };
    let mut missing = BLOCK.into_iter().filter(|it| *it != (0, 0) && !offsets.contains(it));
    let mut changes = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if offsets[index] == (0, 0) || offsets[..index].contains(&offsets[index]) {
            changes.push(match missing.next() {
                Some(offset) => (entry.byte_range(), spell(offset)),
                None if index == 0 => (entry.start_byte()..entries[1].start_byte(), String::new()),
                None => (entries[index - 1].end_byte()..entry.end_byte(), String::new()),
            });
        }
    }
    let added: String = missing.map(|offset| format!(", {}", spell(offset))).collect();
    changes.push((last.end_byte()..last.end_byte(), added));
    Some(Edit::new(Usual, changes))
}
