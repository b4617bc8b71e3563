//! A solution that crashes, or does not end.

use super::fault::{Fault, code};
use super::record::{Event, MOST_EVENTS, Record};
use super::site::{Kind, Site, Sites, holds};
use super::survey::Survey;
use crate::pitfalls::{MISSING_BRACKETS, OUT_OF_BOUNDS};
use crate::solution::{Crash, CrashKind};
use crate::support::text::{counted, listed};

pub fn crash(survey: &Survey, crash: &Crash) -> Fault {
    let (sites, record) = (survey.sites, survey.shown());
    let line =
        crash.line.or(record.events.last().filter(|e| e.is_out_of_range()).map(|e| e.site.line));
    let fault = Fault { lines: line.into_iter().collect(), ..Fault::default() };
    if record.events.len() >= MOST_EVENTS {
        return endless(sites, record);
    }
    // The indexes that were worked out last, for the subscript that failed.
    let is_there = |event: &&Event| {
        event.site.is_index() && line.is_none_or(|line| event.site.line.abs_diff(line) <= 2)
    };
    let mut last = record.events.iter().rev().take(4).take_while(is_there);
    let unmeasured = last
        .clone()
        .next()
        .filter(|event| event.length.is_none() && crash.kind == CrashKind::BadIndex);
    match last.find(|event| event.is_out_of_range()).or(unmeasured) {
        Some(index) => bad_index(survey, index, fault),
        None => values_there(sites, record, line.unwrap_or_default(), fault),
    }
}

fn bad_index(survey: &Survey, index: &Event, fault: Fault) -> Fault {
    let (sites, record, site) = (survey.sites, survey.shown(), index.site);
    let end = record.events.len();
    let inputs: Vec<&Event> =
        site.uses.iter().filter_map(|name| record.latest(name, site, end)).collect();
    let setters: Vec<&Site> = inputs
        .iter()
        .flat_map(|input| match input.site.kind {
            // What matters is where the argument came from.
            Kind::Parameter => record
                .events
                .iter()
                .rev()
                .map(|e| e.site)
                .filter(|s| s.kind == Kind::Loop && s.text == input.site.text)
                .take(1)
                .collect(),
            _ => vec![input.site],
        })
        .collect();
    let origin = match &inputs[..] {
        [only] if only.site.text == site.text => (only.site.kind != Kind::Parameter)
            .then(|| format!("Line {} gave it that value.", only.site.line)),
        _ => values(inputs.iter().copied()),
    };
    let checks = sites.guards(site).into_iter().filter(|guard| {
        guard.uses.iter().any(|name| {
            site.uses.contains(name) || inputs.iter().any(|i| i.site.uses.contains(name))
        })
    });
    let checks: Vec<&Site> = checks.collect();
    let feeds = |from: &[&'_ Site]| -> Vec<&Site> {
        from.iter()
            .flat_map(|site| sites.sources(site))
            .filter(|s| !matches!(s.kind, Kind::Parameter | Kind::Loop) && !setters.contains(s))
            .collect()
    };
    let Kind::Index { container } = &site.kind else { return fault };
    let grid = sites.definitions(container.split('[').next().unwrap_or_default(), site);
    let made: Vec<&Site> =
        grid.iter().copied().filter(|site| site.kind != Kind::Parameter).collect();

    // A neighbor lies one step off the board. A loop that runs too far does too, but by itself.
    let is_loop = |setter: &&Site| setter.kind == Kind::Loop || setter.kind == Kind::Bump;
    let is_bare_loop = setters.iter().all(is_loop) && sites.definitions(&site.text, site).len() > 0;
    let outer_loops = setters.first().map_or(0, |setter| {
        sites.loops(setter).iter().map(|l| &l.span).collect::<std::collections::HashSet<_>>().len()
    });
    let from_a_cell = setters.iter().any(|setter| {
        sites.sources(setter).iter().any(|s| {
            matches!(s.kind, Kind::Loop | Kind::Parameter)
                && s.line != setter.line
                && record.latest(&s.text, s, end).is_some_and(|e| e.number.is_some())
        })
    });
    let is_neighbor = !is_bare_loop || from_a_cell && outer_loops > 0;
    let is_on_a_board = container.contains('[')
        || sites.0.iter().any(|other| {
            other.is_index()
                && other != site
                && other.encloses(site)
                && other.span.start == site.span.start
        });
    let is_table = made.iter().any(|site| sites.sources(site).is_empty());
    let (rows, cols) = record.board.shape();
    let is_just_off = index.number.is_some_and(|n| [-1, rows as i64, cols as i64].contains(&n));
    let escapes = sites.0.iter().filter_map(Site::unbracketed).any(|tail| holds(tail, &site.span));
    let pitfall =
        match is_on_a_board && !is_table && is_just_off && is_neighbor && !site.uses.is_empty() {
            true if escapes => Some(MISSING_BRACKETS),
            true => Some(OUT_OF_BOUNDS),
            false => None,
        };
    let fault = fault
        .saying([format!("There, {}.", index.overrun())])
        .saying(origin)
        .see([site])
        .naming(pitfall);
    let is_short = index.number.is_some_and(|n| (0..rows.max(cols) as i64).contains(&n));
    let order = match () {
        _ if is_short => [
            made,
            feeds(&checks),
            feeds(&setters),
            setters.clone(),
            checks,
        ],
        _ if is_neighbor => [
            checks.iter().copied().take(1).collect(),
            setters.clone(),
            checks,
            feeds(&setters),
            made,
        ],
        _ => [setters.clone(), feeds(&setters), made, checks, Vec::new()],
    };
    fault.see(order.concat())
}

/// Any other crash: the values that its line was working with, and where they came from.
fn values_there(sites: &Sites, record: &Record, line: u32, fault: Fault) -> Fault {
    let there = sites.such(|site| site.line == line);
    let end = record.events.len();
    // A loop's header changes its variable without a probe.
    let is_header = there.iter().any(|site| site.kind == Kind::Loop);
    let mut inputs: Vec<&Event> = (there.iter().filter(|_| !is_header))
        .flat_map(|site| site.uses.iter().filter_map(|name| record.latest(name, site, end)))
        .collect();
    inputs.sort_by_key(|event| (event.number.is_some(), &event.site.text));
    inputs.dedup_by_key(|event| &event.site.text);
    let mut sources: Vec<&Site> = there.iter().flat_map(|site| sites.sources(site)).collect();
    let is_number = |site: &Site| {
        inputs.iter().any(|input| input.site.name == site.name && input.number.is_some())
    };
    sources.retain(|site| site.kind != Kind::Parameter);
    sources.sort_by_key(|site| is_number(site));
    let further: Vec<&Site> = sources
        .iter()
        .flat_map(|site| sites.sources(site))
        .filter(|s| s.kind != Kind::Parameter)
        .collect();
    fault.saying(values(inputs.iter().copied())).see(sources).see(further)
}

/// "There, `i` is 0 and `j` is 2."
fn values<'a>(events: impl Iterator<Item = &'a Event<'a>>) -> Option<String> {
    let known = events.filter(|event| !matches!(&*event.value, "?" | "shared" | "repeated"));
    let each =
        known.take(4).map(|event| format!("{} is {}", code(&event.site.text), event.shown()));
    Some(listed(each, "and"))
        .filter(|list| !list.is_empty())
        .map(|list| format!("At that point, {list}."))
}

/// The loop that it is stuck in is the outermost one that is still going round at the end.
pub fn endless(sites: &Sites, record: &Record) -> Fault {
    if record.events.len() < MOST_EVENTS {
        let last = record.events.last().map(|event| event.site);
        let sentence =
            |site: &Site| format!("The last line that it was seen to run is {}.", site.line);
        return Fault::default().saying(last.map(sentence)).see(last);
    }
    let tail = &record.events[MOST_EVENTS / 2..];
    let loops = || tail.iter().map(|event| event.site).filter(|site| site.kind == Kind::Loop);
    let rounds = |site: &Site| record.events.iter().filter(|event| event.site == site).count();
    let distinct = sites.such(|site| loops().any(|other| std::ptr::eq(other, site)));
    let Some(stuck) = distinct.iter().copied().min_by_key(|site| rounds(site)) else {
        return Fault::default().see(tail.iter().rev().map(|event| event.site));
    };
    let own = || tail.iter().filter(|event| event.site == stuck && event.number.is_some());
    let variable = own().next().zip(own().next_back()).map(|(first, last)| {
        let name = code(&stuck.text);
        match own().all(|event| event.number == first.number) {
            true => format!("{name} stays at {}.", last.shown()),
            false => format!("{name} had reached {}.", last.shown()),
        }
    });
    let times = counted(rounds(stuck), "round");
    let jumps = tail.iter().map(|event| event.site).filter(|site| {
        site.kind == Kind::Jump
            && sites.loops(site).first().is_some_and(|inner| inner.span == stuck.span)
    });
    let moves = sites.such(|site| site.kind == Kind::Bump && stuck.uses.contains(&site.name));
    let inner_moves = sites.such(|site| site.kind == Kind::Bump && stuck.encloses(site));
    Fault::default()
        .saying([format!(
            "The loop at line {} was still going after {times}.",
            stuck.line
        )])
        .saying(variable)
        .see(
            [stuck]
                .into_iter()
                .chain(jumps.take(1))
                .chain(moves)
                .chain(inner_moves.into_iter().rev()),
        )
}
