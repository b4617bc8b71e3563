//! The lines that make up a solution's count, by the part that each plays.

use std::collections::HashSet;
use std::ptr;

use super::site::{Kind, Site};
use super::survey::{Survey, Visit};

#[derive(Default)]
pub struct Counting<'a> {
    /// What the count starts from.
    pub starts: Vec<&'a Site>,
    /// What adds to it, or works it out whole.
    pub adders: Vec<&'a Site>,
    /// What decides whether an adder runs.
    pub guards: Vec<&'a Site>,
    /// What ends a loop over the neighbors early.
    pub breaks: Vec<&'a Site>,
    pub loops: Vec<&'a Site>,
    /// What is worked out for each neighbor on the way, such as its row.
    pub steps: Vec<&'a Site>,
    /// What was set up beforehand: tables of offsets, and the board's size or copy.
    pub tables: Vec<&'a Site>,
    pub sizes: Vec<&'a Site>,
}

impl<'a> Counting<'a> {
    pub fn new(survey: &Survey<'a>, count: &'a Site) -> Self {
        let sites = survey.sites;
        let events = || survey.visits.iter().flat_map(Visit::events);
        let visited: HashSet<_> = events().map(|event| ptr::from_ref(event.site)).collect();
        let is_visited = |site: &Site| visited.contains(&ptr::from_ref(site));
        let is_own = |site: &&Site| is_visited(site) && !survey.is_cell_loop(site);

        // The count may be handed on through variables and helpers before the rule sees it.
        let mut chain = sites.such(|site| site.is_twin(count) && !site.is_condition());
        close(&mut chain, |site| {
            let sources = sites.sources(site).into_iter().filter(is_own);
            let is_bumped = |source: &Site| {
                sites.definitions(&source.name, source).iter().any(|s| s.kind == Kind::Bump)
            };
            sources
                .filter(|s| site.kind != Kind::Bump && (s.kind == Kind::Result || is_bumped(s)))
                .collect()
        });
        let is_bump = |site: &Site| {
            site.kind == Kind::Bump && sites.loops(site).iter().all(|l| l.text != site.text)
        };
        let mut adders: Vec<&Site> = chain.iter().copied().filter(|site| is_bump(site)).collect();
        if adders.is_empty() {
            adders = sites.such(|site| is_bump(site) && site.name == count.name);
        }
        let whole = chain.iter().copied().filter(|site| site.defines() || site.kind == Kind::Store);
        let (starts, mut others): (Vec<&Site>, Vec<&Site>) = whole
            .filter(|site| !is_bump(site))
            .partition(|site| site.uses.is_empty() || site.kind == Kind::Declaration);
        others.reverse();
        if adders.is_empty() {
            adders = others.split_off(0);
        }

        let mut parts = adders.clone();
        close(&mut parts, |site| {
            let inner = sites.such(|inner| {
                site.defines()
                    && site.kind != Kind::Loop
                    && site.kind != Kind::Parameter
                    && site.encloses(inner)
                    && !inner.is_index()
            });
            let around = [
                sites.guards(site),
                sites.loops(site),
                sites.jumps_before(site),
                inner,
            ];
            let sources = sites.sources(site).into_iter().filter(|source| {
                source.kind != Kind::Parameter
                    && !survey.is_cell_loop(source)
                    && !chain.contains(source)
            });
            around.concat().into_iter().filter(is_own).chain(sources).collect()
        });
        let leaves_a_loop = |site: &Site| {
            site.kind == Kind::Jump
                && site.text != "continue"
                && sites.loops(site).first().is_some_and(|inner| parts.contains(inner))
        };
        let is_number = |site: &Site| {
            survey
                .records
                .iter()
                .flat_map(|r| &r.events)
                .any(|e| e.site == site && e.number.is_some())
        };
        let mut counting = Self {
            starts: [starts, others].concat(),
            breaks: sites.such(|site| is_visited(site) && leaves_a_loop(site)),
            ..Self::default()
        };
        for site in parts.iter().copied().filter(|site| !adders.contains(site)) {
            match site.kind {
                Kind::Jump | Kind::Compared | Kind::Parameter => continue,
                Kind::Condition { .. } => &mut counting.guards,
                Kind::Loop => &mut counting.loops,
                _ if is_number(site) && is_visited(site) && !is_size(survey, site) => {
                    &mut counting.steps
                }
                _ if is_number(site)
                    || sites.sources(site).iter().any(|s| s.kind == Kind::Parameter) =>
                {
                    &mut counting.sizes
                }
                _ => &mut counting.tables,
            }
            .push(site);
        }
        Self { adders, ..counting }
    }

    /// Those that look at a cell.
    pub fn readers(&self, survey: &Survey) -> Vec<&'a Site> {
        let reads = |site: &&Site| {
            survey.sites.0.iter().any(|index| index.is_index() && index.line == site.line && index.name != site.name && self.tables.iter().all(|table| !matches!(&index.kind, Kind::Index { container } if container.starts_with(&table.name))))
        };
        [&self.adders, &self.guards, &self.steps]
            .into_iter()
            .flatten()
            .copied()
            .filter(reads)
            .collect()
    }

    /// How many rounds the loops make for a cell, and how many different neighbors come of them.
    pub fn rounds(&self, visit: &Visit) -> (usize, usize) {
        let sites = if self.steps.is_empty() { &self.loops } else { &self.steps };
        let Some(&innermost) =
            self.loops.iter().min_by_key(|site| (site.span.len(), std::cmp::Reverse(site.line)))
        else {
            return (0, 0);
        };
        let rounds = visit.main_events().split(|event| event.site == innermost).skip(1).count();
        let (mut values, mut seen) = (vec![None; sites.len()], HashSet::new());
        for event in visit.main_events() {
            if let Some(place) = sites.iter().position(|&site| site == event.site) {
                values[place] = event.number;
            } else if event.site.is_condition() || event.site.is_index() {
                seen.insert(values.clone());
            }
        }
        (rounds, seen.into_iter().filter(|values| values.iter().all(Option::is_some)).count())
    }
}

/// It is the same for every cell of a board.
fn is_size(survey: &Survey, site: &Site) -> bool {
    survey.records.iter().all(|record| {
        let values = record.events.iter().filter(|event| event.site == site);
        values.map(|event| event.number).collect::<HashSet<_>>().len() <= 1
    })
}

/// Adds what each site leads to, until nothing is new. The nearest come first.
fn close<'a>(sites: &mut Vec<&'a Site>, next: impl Fn(&'a Site) -> Vec<&'a Site>) {
    let mut done = 0;
    while let Some(&site) = sites.get(done) {
        for found in next(site) {
            if !sites.contains(&found) {
                sites.push(found);
            }
        }
        done += 1;
    }
}
