//! The benchmark's table.

use super::style::{BAD, BOLD, paint};
use super::table::table;
use crate::bench::{FLOOR, Measurement};
use crate::support::text::thousands;

pub fn results(results: &[Measurement]) -> String {
    let header = ["size", "solution", "ns per cell", "× floor", "extra bytes"];
    let mut rows = vec![header.map(|title| paint(BOLD, title)).to_vec()];
    for result in results {
        let floor =
            results.iter().find(|other| other.size == result.size && other.solution == FLOOR.id);
        let ratio = result.ns_per_cell / floor.map_or(f64::NAN, |floor| floor.ns_per_cell);
        rows.push(vec![
            format!("{0}×{0}", result.size),
            result.solution.to_owned(),
            format!("{:>11.3}", result.ns_per_cell),
            format!("{ratio:>7.1}"),
            format!("{:>11}", thousands(result.extra_bytes)),
            if result.correct { String::new() } else { paint(BAD, "✗ wrong output") },
        ]);
    }
    table(&rows) + "\nThe floor only flips every cell in place.\n"
}
