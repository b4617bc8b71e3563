//! `check --watch`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{Event, RecursiveMode, Watcher};

use super::{Status, print_note};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::{languages, runner};

/// An editor saves in several steps. They are over once it has been quiet for this long.
const QUIET: Duration = Duration::from_millis(50);

/// Calls `check` now and after each save, for as long as it says that someone is reading.
pub fn repeat(
    paths: &[PathBuf],
    may_clear: bool,
    mut check: impl FnMut() -> Result<(Status, bool)>,
) -> Result<Status> {
    let resolve = |path: &PathBuf| path.canonicalize().map_err(|error| Error::io(path, &error));
    let paths: Vec<PathBuf> = paths.iter().map(resolve).collect::<Result<_>>()?;
    let cannot_watch = |error: notify::Error| {
        Error::new(format!("cannot watch: {error}"), "Check without --watch.")
    };

    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
    for path in &paths {
        // Editors save by renaming, which would end a watch on the file itself.
        let watched = match path.parent() {
            Some(folder) if path.is_file() => watcher.watch(folder, RecursiveMode::NonRecursive),
            _ => watcher.watch(path, RecursiveMode::Recursive),
        };
        watched.map_err(cannot_watch)?;
    }
    loop {
        if may_clear && io::stdout().is_terminal() {
            // It fails only if the terminal is gone, which the next print will report.
            let _ = console::Term::stdout().clear_screen();
        }
        let (status, is_read) = check()?;
        if !is_read {
            return Ok(status);
        }
        print_note("\nWatching for saves. Ctrl-C stops.");
        if !wait_for_save(&events, &paths) {
            return Ok(Status::Interrupted);
        }
    }
}

/// False if Ctrl-C came first.
fn wait_for_save(events: &Receiver<notify::Result<Event>>, paths: &[PathBuf]) -> bool {
    let is_watched = |changed: &Path| {
        let is_solution = languages::of(changed).is_ok() && !files::is_hidden(changed);
        paths.iter().any(|path| changed == path || is_solution && changed.starts_with(path))
    };
    let mut saved_at = None;
    while !runner::is_interrupted() {
        // Our own reading of the file is an event too.
        if let Ok(Ok(event)) = events.recv_timeout(QUIET / 2)
            && !event.kind.is_access()
            && event.paths.iter().any(|path| is_watched(path))
        {
            saved_at = Some(Instant::now());
        }
        if saved_at.is_some_and(|time| time.elapsed() >= QUIET) {
            return true;
        }
    }
    false
}
