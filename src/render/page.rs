//! The lesson page: one HTML file that needs nothing else.
//!
//! Rust works out every frame, and the script only draws them. `maud` escapes all text.

mod catches;
mod frames;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use similar::ChangeTag;

use super::explain::{CLASSIC_TITLE, OTHERS_TITLE};
use crate::approaches::{APPROACHES, Approach, BIT_ENCODING, BOARD_COPY, MARKERS, next_generation};
use crate::board::Board;
use crate::case::Case;
use crate::exhibit::{self, WORKED_EXAMPLE};
use crate::harness::CaseRun;
use crate::pitfalls::{CLASSIC, PITFALLS, Pitfall};
use crate::solution::Solution;
use crate::support::error::Result;

/// By this, `lesson` knows a page of its own, which it may replace.
pub const SIGNATURE: &str = r#"<meta name="generator" content="life-kata">"#;

/// The steppers use the `built_in` cases, and the table has a row for each case run.
pub fn page(built_in: &[Case], case_runs: &[CaseRun]) -> Result<String> {
    let worked = exhibit::find_case(built_in, WORKED_EXAMPLE)?;
    let own_cases: Vec<&Case> = PITFALLS
        .iter()
        .map(|pitfall| exhibit::find_case(built_in, &pitfall.case_id()))
        .collect::<Result<_>>()?;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                (PreEscaped(SIGNATURE))
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { "Game of Life: a lesson" }
                style { (PreEscaped(include_str!("page/page.css"))) }
            }
            body {
                (navigation())
                main {
                    (problem(worked))
                    (approaches(worked))
                    (pitfalls(&own_cases))
                    (catches::section(case_runs))
                }
                script { (PreEscaped(include_str!("page/page.js"))) }
            }
        }
    };
    Ok(page.into_string())
}

fn navigation() -> Markup {
    html! {
        nav {
            a href="#problem" { "Problem" }
            a href="#approaches" { "Approaches" }
            a href="#pitfalls" { "Pitfalls" }
            a href="#cases" { "Cases" }
            button #theme type="button" aria-label="Switch between light and dark" { "◐" }
        }
    }
}

fn problem(worked: &Case) -> Markup {
    let next = next_generation(&worked.board);
    html! {
        header #problem {
            div {
                p.eyebrow { "An interview problem, step by step" }
                h1 { "Game of Life" }
                p.lead {
                    "Given a board of live and dead cells, turn it into its next generation. "
                    "Everything outside the board is dead."
                }
            }
            div.example {
                (still("Now", &worked.board))
                span.arrow aria-hidden="true" { "→" }
                (still("Next", &next))
            }
        }
        ul.rules {
            li { b { "3 live neighbors" } "The cell is alive next, whatever it is now." }
            li { b { "2 live neighbors" } "The cell stays as it is." }
            li { b { "Any other count" } "The cell is dead next." }
        }
        section {
            h2 { "Every cell moves at once" }
            p {
                "The rules speak of the old generation, but a loop visits one cell at a time. \
                 Write a result straight back, and the next cell counts a neighbor from the \
                 future. "
                a href="#same-board" { "Watch that happen" }
                ". Every right solution keeps the old state readable until no cell needs it."
            }
        }
    }
}

fn still(title: &str, board: &Board) -> Markup {
    html! {
        figure {
            figcaption { (title) }
            div.grid role="img" aria-label=(board.to_lists()) style={ "--cols:" (board.cols()) } {
                @for cell in board.cells() { span.cell.alive[board[cell] == 1] {} }
            }
        }
    }
}

fn approaches(worked: &Case) -> Markup {
    let shown = |Approach { solution, method, .. }: &Approach| {
        html! {
            article id=(solution.id) {
                h3 { (link(solution.id)) }
                p { (prose(method)) }
                (stepper(worked, &[solution], html! {
                    details { summary { "The code" } pre { code { (solution.source) } } }
                }))
            }
        }
    };
    html! {
        section #approaches {
            h2 { "Three ways to keep the old state" }
            p.keys {
                kbd { "→" } " steps, " kbd { "←" } " goes back and "
                kbd { "P" } " plays the stepper in view. The current cell has a heavy frame. "
                "Each neighbor shows what it adds to the count, and ✗ marks what is wrong."
            }
            (shown(&BOARD_COPY))
            (shown(&BIT_ENCODING))
            (shown(&MARKERS))
            h3 { "Which to use" }
            p {
                "A fourth way trades a little memory for speed. "
                "All take O(m × n) time on a board of m rows and n columns."
            }
            div.choices {
                @for approach in APPROACHES {
                    div {
                        h4 { (approach.solution.id) }
                        p.space { (approach.extra_space) small { " extra space" } }
                        p { (prose(approach.method)) }
                        p { b { "Choose it when: " } (approach.choose_when) }
                    }
                }
            }
        }
    }
}

fn pitfalls(own_cases: &[&Case]) -> Markup {
    html! {
        section #pitfalls {
            h2 { "The pitfalls" }
            p { "Each is a right solution with one small edit, and steps beside the original." }
            (index(CLASSIC_TITLE, &PITFALLS[..CLASSIC]))
            (index(OTHERS_TITLE, &PITFALLS[CLASSIC..]))
            @for (pitfall, case) in PITFALLS.iter().zip(own_cases) { (lesson(pitfall, case)) }
        }
    }
}

fn index(title: &str, pitfalls: &[&Pitfall]) -> Markup {
    html! {
        h4 { (title) }
        ul.index { @for pitfall in pitfalls { li { (link(pitfall.id())) } } }
    }
}

fn lesson(pitfall: &Pitfall, case: &Case) -> Markup {
    let lesson = &pitfall.lesson;
    html! {
        article id=(pitfall.id()) {
            p.eyebrow { "#" (link(pitfall.id())) }
            h3 { (lesson.title()) }
            p { (prose(&lesson.symptom())) }
            (stepper(case, &[&pitfall.based_on.solution, &pitfall.solution], diff(pitfall)))
            div.notes {
                div {
                    h4 { "Why" }
                    p { (prose(&lesson.why())) }
                    h4 { "Fix" }
                    p { (prose(&lesson.fix())) }
                }
                div {
                    h4 { "Usual causes" }
                    ul { @for cause in lesson.causes() {
                        li { b { (cause.language) ": " } (prose(&cause.text)) }
                    } }
                }
            }
        }
    }
}

fn stepper(case: &Case, solutions: &[&Solution], code: Markup) -> Markup {
    let runs = frames::json(case, solutions);
    html! {
        div.stepper tabindex="0" role="group" aria-label="Stepper" data-runs=(runs) {
            div.controls {
                button.back type="button" { "← Back" }
                button.play type="button" { "Play" }
                button.step type="button" { "Step →" }
                input type="range" min="0" value="0" aria-label="Step";
                output {}
            }
            div.runs aria-live="polite" { noscript { "Stepping needs JavaScript." } }
            (code)
        }
    }
}

fn diff(pitfall: &Pitfall) -> Markup {
    html! {
        pre.diff { code {
            @for (index, hunk) in exhibit::diff(pitfall).iter().enumerate() {
                @if index > 0 { span { "  …" } }
                @for (tag, text) in hunk {
                    @let line = format!("{tag} {text}");
                    @match tag {
                        ChangeTag::Delete => del { (line) },
                        ChangeTag::Insert => ins { (line) },
                        ChangeTag::Equal => span { (line) },
                    }
                }
            }
        } }
    }
}

fn link(id: &str) -> Markup {
    html! { a href={ "#" (id) } { (id) } }
}

/// Lesson text, in which backticks mark code.
fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}
