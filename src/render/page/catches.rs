//! The table of which cases catch which pitfalls.

use maud::{Markup, html};

use crate::case::Case;
use crate::harness::{self, CaseRun};
use crate::pitfalls::PITFALLS;
use crate::support::text::counted;

const DRAWN_SIDE: usize = 60;

/// Every pitfall is run on every case, whether or not the case lists it.
pub fn section(case_runs: &[CaseRun]) -> Markup {
    html! {
        section #cases {
            h2 { "Which cases catch which pitfalls" }
            p { "A ● means that the pitfall gets the case wrong. Open a case to see its board." }
            div.scroll tabindex="0" {
                table {
                    thead { tr {
                        th scope="col" { "Case" }
                        @for pitfall in PITFALLS {
                            th scope="col" { (super::link(pitfall.id())) }
                        }
                    } }
                    tbody { @for case_run in case_runs { (row(case_run)) } }
                }
            }
        }
    }
}

fn row(case_run: &CaseRun) -> Markup {
    html! {
        tr {
            th scope="row" { (about(&case_run.case)) }
            @for pitfall in PITFALLS {
                @let output = harness::output(&pitfall.solution, &case_run.case);
                @if output.board() == case_run.reference() {
                    td aria-label="missed" { "·" }
                } @else {
                    td.caught aria-label="caught" { "●" }
                }
            }
        }
    }
}

fn about(case: &Case) -> Markup {
    let is_drawn = case.board.longest_side() <= DRAWN_SIDE;
    let picture = || match case.board.stray() {
        Some(_) => case.board.to_lists(),
        None => case.board.picture().collect::<Vec<_>>().join("\n"),
    };
    html! {
        details {
            summary { (case.name.as_ref().unwrap_or(&case.id)) }
            p {
                code { (case.id) } " "
                (case.board.size()) ", " (counted(case.generations, "generation"))
            }
            @if let Some(about) = &case.about { p { (about) } }
            @if is_drawn { pre { (picture()) } }
        }
    }
}
