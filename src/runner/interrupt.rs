//! Stopping early. Every wait fails, so that the stack unwinds and takes the children and their
//! folders with it. A child has its own process group, and so misses the terminal's Ctrl-C.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::error::{Error, Result};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CANCELED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, Ctrl-\ and a request to terminate all [`interrupt`].
pub fn catch_interrupts() -> Result<()> {
    let refused = |error: &dyn std::fmt::Display| Error::new(error, "Try again.");
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGQUIT, Arc::clone(&INTERRUPTED))
        .map_err(|error| refused(&error))?;
    ctrlc::set_handler(interrupt).map_err(|error| refused(&error))
}

/// Stops all work, for good.
pub fn interrupt() {
    INTERRUPTED.store(true, Relaxed);
}

/// Stops all work until [`resume`].
pub fn cancel() {
    CANCELED.store(true, Relaxed);
}

/// Whether the work had been canceled.
pub fn resume() -> bool {
    CANCELED.swap(false, Relaxed)
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed) || CANCELED.load(Relaxed)
}

/// Tries again and again until there is a value, or `None` once `patience` has run out.
pub fn poll<T>(
    patience: Duration,
    mut attempt: impl FnMut() -> io::Result<Option<T>>,
) -> io::Result<Option<T>> {
    let start = Instant::now();
    loop {
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let waited = start.elapsed();
        match attempt()? {
            None if waited < patience => {}
            result => return Ok(result),
        }
        thread::sleep((waited / 8).clamp(Duration::from_micros(300), Duration::from_millis(2)));
    }
}
