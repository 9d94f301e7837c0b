//! A progress bar on standard error, drawn only on a terminal and only for slow work.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(200);

/// The bar on screen, which all other output has to step around.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn shown() -> MutexGuard<'static, Option<ProgressBar>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `write` with the bar off the screen.
pub fn suspended<T>(write: impl FnOnce() -> T) -> T {
    match &*shown() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Removes its bar on drop.
pub struct Progress {
    started: Instant,
    on_terminal: bool,
}

impl Progress {
    pub fn start() -> Progress {
        Progress { started: Instant::now(), on_terminal: io::stderr().is_terminal() }
    }

    /// Shows `done` out of `total`, or a spinner when the total is unknown.
    pub fn show(&self, done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
        if !self.on_terminal || self.started.elapsed() < QUIET_START {
            return;
        }
        let mut shown = shown();
        let bar = shown.get_or_insert_with(|| new_bar(total));
        bar.set_position(done);
        bar.set_message(message());
    }
}

fn new_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{bar:30} {percent:>3}% {wide_msg}"),
        None => (ProgressBar::new_spinner(), "{spinner} {wide_msg}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is well formed"))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = shown().take() {
            bar.finish_and_clear();
        }
    }
}
