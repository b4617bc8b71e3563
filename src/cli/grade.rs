use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Status, each_with_progress, print, print_error, print_note, seconds};
use crate::check::{Judge, Submission};
use crate::class::{self, Download, Grade};
use crate::render::grade::{self, feedback, sheet};
use crate::render::style::file_name;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::text::counted;
use crate::{case, runner};

/// Grade a class: a row for each student in a course site's download
#[derive(clap::Args)]
#[command(after_help = "This is no sandbox: the students' code runs with your rights.")]
pub struct Args {
    /// A folder or a zip from Canvas, Moodle or GitHub Classroom, or with a file or folder a student
    path: PathBuf,
    /// Write the rows for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write each student's full report into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Require constant extra space
    #[arg(long)]
    in_place: bool,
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
    ctrlc::set_handler(runner::interrupt).map_err(|error| Error::new(error, "Try again."))?;
    let judge =
        Judge::new(case::built_in_and(args.cases.as_deref())?, false, args.in_place, args.timeout);
    let own_paths = [&args.csv, &args.feedback, &args.cases].into_iter().flatten();
    let download =
        Download::open(&args.path, &own_paths.map(PathBuf::as_path).collect::<Vec<_>>())?;

    // Before the wait, and again before each write.
    let names = feedback::file_names(&download.students);
    let reports: Vec<PathBuf> = args
        .feedback
        .iter()
        .flat_map(|folder| names.iter().map(|name| folder.join(name)))
        .collect();
    args.csv.iter().try_for_each(|path| check_free(path, sheet::is_ours))?;
    reports.iter().try_for_each(|path| check_free(path, feedback::is_ours))?;

    let grades = each_with_progress(&download.students, |student| {
        class::grade(student, false, |file, name| {
            judge.judge(&Submission { file: name.to_owned(), ..Submission::read(file)? })
        })
    });
    if runner::is_interrupted() {
        return Ok(Status::Interrupted);
    }
    print(&if args.json { grade::json(&grades) } else { grade::summary(&grades) })?;
    let errors: Vec<Error> = grades.iter().filter_map(Grade::error).cloned().collect();
    errors.iter().for_each(print_error);

    if let Some(path) = &args.csv {
        replace(path, &sheet::csv(&grades), sheet::is_ours)?;
        print_note(&format!("Wrote {}", file_name(path)));
    }
    if let Some(folder) = &args.feedback {
        for (path, grade) in reports.iter().zip(&grades) {
            replace(path, &feedback::text(grade), feedback::is_ours)?;
        }
        print_note(&format!("Wrote {} to {}", counted(grades.len(), "report"), file_name(folder)));
    }
    Ok(Status::of(grades.iter().all(Grade::passed), &errors))
}

/// An earlier run's file may be replaced, and no other.
fn check_free(path: &Path, is_ours: fn(&str) -> bool) -> Result<()> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Error::io(path, &error)),
        Ok(file) if file.is_file() && fs::read_to_string(path).is_ok_and(|text| is_ours(&text)) => {
            Ok(())
        }
        Ok(_) => {
            let problem =
                "was not written by `grade`, or has been edited since, and will not be overwritten";
            Err(Error::new(problem, "Choose another name, or move it away first.").in_file(path))
        }
    }
}

fn replace(path: &Path, text: &str, is_ours: fn(&str) -> bool) -> Result<()> {
    check_free(path, is_ours)?;
    files::create_parent(path)?;
    fs::write(path, text).map_err(|error| Error::io(path, &error))
}
