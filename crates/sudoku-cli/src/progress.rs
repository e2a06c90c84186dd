//! The line on standard error that shows a terminal that a long run is alive.

use std::cell::OnceCell;
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

/// Runs shorter than this show no progress.
const QUIET_START: Duration = Duration::from_millis(500);
const DRAWS_PER_SECOND: u8 = 10;

pub struct Progress {
    is_terminal: bool,
    start: Instant,
    /// Exists only while the line is on the screen, so that it is never in the way of output or of typed input.
    bar: OnceCell<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        Self { is_terminal: io::stderr().is_terminal(), start: Instant::now(), bar: OnceCell::new() }
    }

    /// Shows how many puzzles are done, and for how long the command has run.
    pub fn show(&self, done: u64) {
        if self.is_terminal && self.start.elapsed() >= QUIET_START {
            self.bar.get_or_init(|| new_bar(self.start.elapsed())).set_position(done);
        }
    }

    pub fn hide(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn new_bar(elapsed: Duration) -> ProgressBar {
    let seconds = |state: &ProgressState, text: &mut dyn Write| _ = write!(text, "{}", state.elapsed().as_secs());
    let style = ProgressStyle::with_template("Working: {pos} done, {seconds} s").expect("the template is valid");
    ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr_with_hz(DRAWS_PER_SECOND))
        .with_style(style.with_key("seconds", seconds))
        .with_elapsed(elapsed)
}
