//! One run of the command: its output, its progress on a terminal, its time limit and its exit status.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use sudoku_core::{Budget, Shape};

use crate::args::Style;

/// Output is held back until there is this much, or until the command is about to wait or has been slow.
const BUFFER_BYTES: usize = 1 << 16;
/// How often held output is written and progress is drawn.
const REFRESH: Duration = Duration::from_millis(100);
/// Runs shorter than this show no progress.
const QUIET_START: Duration = Duration::from_millis(500);

/// The exit status. The worst one seen wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Success = 0,
    Unsolved = 1,
    BadInput = 2,
}

pub struct Session {
    pub style: Style,
    pub boxes: Option<Shape>,
    /// Output that has not been written yet.
    pub out: Vec<u8>,
    timeout: Duration,
    verdict: Verdict,
    last_flush: Instant,
    /// Whether the clock was read during this puzzle, which quick ones never do.
    was_slow: bool,
    progress: Progress,
}

impl Session {
    pub fn new(style: Style, timeout: Duration, boxes: Option<Shape>) -> Self {
        let now = Instant::now();
        let progress = Progress {
            is_wanted: io::stderr().is_terminal(),
            start: now,
            done: 0,
            last_drawn: Cell::new(now),
            width: Cell::new(0),
        };
        let out = Vec::with_capacity(2 * BUFFER_BYTES);
        Self { style, boxes, out, timeout, verdict: Verdict::Success, last_flush: now, was_slow: false, progress }
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub fn note(&mut self, verdict: Verdict) {
        self.verdict = self.verdict.max(verdict);
    }

    /// Says what went wrong on standard error, after the output that came before it.
    pub fn complain(&mut self, verdict: Verdict, message: impl Display) {
        self.note(verdict);
        // If this fails, so will the next flush, which ends the run.
        _ = self.flush();
        _ = io::stderr().write_all(format!("sudoku: {message}\n").as_bytes());
    }

    pub fn print(&mut self, text: impl Display) {
        // Writing to a vector cannot fail.
        _ = write!(self.out, "{text}");
    }

    /// Starts a puzzle's output for people: a blank line after the puzzle before it, then its title.
    pub fn heading(&mut self, title: Option<&str>) {
        self.out.extend((self.progress.done > 0).then_some(b'\n'));
        if let Some(title) = title {
            self.print(format_args!("# {title}\n"));
        }
    }

    /// Runs the work for one puzzle within the time limit.
    #[inline]
    pub fn timed<T>(&mut self, work: impl FnOnce(&mut Budget) -> T) -> T {
        // The clock starts at the budget's first poll, some microseconds in, so that quick puzzles never read it.
        let start = Cell::new(None);
        let is_late = || {
            let now = Instant::now();
            let began = start.get().unwrap_or(now);
            start.set(Some(began));
            self.progress.draw(now);
            now - began >= self.timeout
        };
        let result = work(&mut Budget::unlimited().or_until(&is_late));
        self.was_slow |= start.get().is_some();
        result
    }

    /// Counts a puzzle as done, and writes the output if it is due.
    #[inline]
    pub fn end_puzzle(&mut self) -> io::Result<()> {
        self.progress.done += 1;
        let is_stale = std::mem::take(&mut self.was_slow) && self.last_flush.elapsed() > REFRESH;
        if self.out.len() >= BUFFER_BYTES || is_stale {
            self.flush()?;
            self.progress.draw(self.last_flush);
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.progress.erase();
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.out).and_then(|()| stdout.flush())?;
        self.out.clear();
        self.last_flush = Instant::now();
        Ok(())
    }
}

/// One line on standard error, drawn over itself and erased before anything else is written.
struct Progress {
    is_wanted: bool,
    start: Instant,
    done: u64,
    last_drawn: Cell<Instant>,
    /// The length of the line on the screen.
    width: Cell<usize>,
}

impl Progress {
    fn draw(&self, now: Instant) {
        let is_due = self.width.get() == 0 || now - self.last_drawn.get() >= REFRESH;
        if self.is_wanted && is_due && now - self.start >= QUIET_START {
            let line = format!("Working: {} done, {} s", self.done, (now - self.start).as_secs());
            _ = write!(io::stderr(), "\r{line}");
            self.width.set(line.len());
            self.last_drawn.set(now);
        }
    }

    fn erase(&self) {
        if let width @ 1.. = self.width.take() {
            _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}
