use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{Status, print, print_error, print_note, watch};
use crate::case;
use crate::check::{Judge, Report, Submission};
use crate::render::style::file_name;
use crate::render::{self, json};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::{clip, counted};
use crate::{languages, runner};

/// Judge solutions: the smallest board that fails, and the mistake behind it
#[derive(clap::Args)]
#[command(after_help = "This is no sandbox: the code runs with your rights.")]
pub struct Args {
    #[arg(value_name = "PATH", required = true)]
    #[arg(help = format!("Solution files ({}), or folders of them", languages::extensions()))]
    paths: Vec<PathBuf>,
    /// Judge again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
    /// Also try every 4×4 board, and more random ones
    #[arg(long)]
    thorough: bool,
    /// Require constant extra space
    #[arg(long)]
    in_place: bool,
    /// Give a nudge, without the board or the fix
    #[arg(long)]
    hint: bool,
    /// Write the smallest failing board as a case
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also try the boards of these cases [default: ./cases if present]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// The longest that a solution may spend on one board
    #[arg(long, value_name = "SECS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(path) = &args.save {
        case::check_new_path(path)?;
        if solution_files(&args.paths).len() > 1 {
            return Err(Error::new(
                "--save takes one solution",
                "Check the one whose board you want.",
            ));
        }
    }
    let judge = Judge::new(
        case::built_in_and(args.cases.as_deref())?,
        args.thorough,
        args.in_place,
        args.timeout,
    );
    ctrlc::set_handler(runner::interrupt).map_err(|error| Error::new(error, "Try again."))?;

    note_other_files(&args.paths);

    let mut save = args.save.as_ref();
    let mut check = || {
        let (reports, errors) = judge_all(&judge, args);
        if runner::is_interrupted() {
            return Ok((Status::Interrupted, false));
        }
        let is_read = print(&text(args, &reports, &errors))?;
        errors.iter().for_each(print_error);
        match (save, reports.first().map(Report::to_case)) {
            (Some(path), Some(Some(case))) => {
                case::create(path, &case)?;
                print_note(&format!("Saved the board to {}", file_name(path)));
                save = None;
            }
            (Some(_), Some(None)) => print_note("There is no failing board to save."),
            _ => {}
        }
        Ok((Status::of(reports.iter().all(Report::passed), &errors), is_read))
    };
    if args.watch {
        watch::repeat(&args.paths, !args.json, check)
    } else {
        check().map(|(status, _)| status)
    }
}

fn judge_all(judge: &Judge, args: &Args) -> (Vec<Report>, Vec<Error>) {
    let files = solution_files(&args.paths);
    let progress =
        if files.len() > 1 { ProgressBar::new(files.len() as u64) } else { ProgressBar::hidden() };
    progress.set_style(
        ProgressStyle::with_template("Judging {bar:30} {pos}/{len}")
            .expect("the template is fixed"),
    );
    progress.tick();
    let judge_one = |file: Result<PathBuf>| {
        let report = judge.judge(&Submission::read(&file?)?);
        progress.inc(1);
        report
    };
    let results: Vec<_> = files
        .into_par_iter()
        .with_max_len(1)
        .filter(|_| !runner::is_interrupted())
        .map(judge_one)
        .collect();
    progress.finish_and_clear();

    let errors = results.iter().filter_map(|result| result.as_ref().err().cloned()).collect();
    (results.into_iter().flatten().collect(), errors)
}

fn solution_files(paths: &[PathBuf]) -> Vec<Result<PathBuf>> {
    let in_path = |path: &PathBuf| {
        let none = || Error::new("no solutions in this folder", languages::naming());
        files::expand(path, |file| languages::of(file).is_ok(), none)
    };
    paths.iter().flat_map(in_path).collect()
}

/// A student who hands in `life.py.txt` must not go unnoticed.
fn note_other_files(paths: &[PathBuf]) {
    let folders = paths.iter().filter(|path| path.is_dir());
    let others =
        folders.flat_map(|folder| files::find(folder, |file| languages::of(file).is_err()));
    let names: Vec<String> = others.flatten().map(|file| file_name(&file)).collect();
    if !names.is_empty() {
        let (count, names) = (counted(names.len(), "file"), clip(&names.join(", "), 300));
        print_note(&format!("Passed over {count} in no known language: {names}"));
    }
}

fn text(args: &Args, reports: &[Report], errors: &[Error]) -> String {
    match reports {
        _ if args.json => json::check(reports, errors, args.hint),
        [] => String::new(),
        [report] => render::verdict::full(report, args.hint),
        _ => render::class::summary(reports, errors.len(), args.hint),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds above 0")
}
