//! What a command works with on one thread, from puzzle to puzzle.

use std::cell::OnceCell;
use std::fmt::Display;
use std::mem;
use std::time::{Duration, Instant};

use sudoku_core::format::Format;
use sudoku_core::{Budget, Shape};
use sudoku_report::reason::Obstacle;
use sudoku_report::source::Source;

use crate::args::{Options, Style};
use crate::console::{BUFFER_BYTES, LONGEST_DELAY};
use crate::exit::Exit;
use crate::output::{Aside, Output};
use crate::printer::Printer;

pub struct Session<'a> {
    pub style: Style,
    pub output: Output,
    timeout: Duration,
    printer: &'a Printer,
    /// Spent on the puzzles in the output. Quick ones never read the clock, and count for nothing.
    time_spent: Duration,
    /// The shape of the last board that was printed.
    last_shape: Option<Shape>,
}

impl<'a> Session<'a> {
    pub fn new(options: &Options, printer: &'a Printer) -> Self {
        let &Options { format: style, timeout, .. } = options;
        Self { style, output: Output::default(), timeout, printer, time_spent: Duration::ZERO, last_shape: None }
    }

    /// Makes the run end with `exit`, or worse.
    pub fn raise_exit(&mut self, exit: Exit) {
        self.output.exit = self.output.exit.max(exit);
    }

    /// Says what went wrong on standard error, after the output that came before it.
    pub fn report(&mut self, exit: Exit, message: impl Display) {
        self.raise_exit(exit);
        self.output.aside(Aside::Message(message.to_string()));
    }

    /// The same, and nothing after it is printed.
    pub fn give_up(&mut self, exit: Exit, message: impl Display) {
        self.report(exit, message);
        self.output.ends_run = true;
    }

    pub fn report_obstacle(&mut self, obstacle: Option<Obstacle>, source: Source) {
        if let Some(Obstacle { is_failure, text }) = obstacle {
            self.report(if is_failure { Exit::Unsolved } else { Exit::Success }, format_args!("{source}: {text}"));
        }
    }

    /// Says on standard error what the output leaves out. The run still succeeds.
    pub fn warn(&mut self, message: impl Display) {
        self.report(Exit::Success, format_args!("warning: {message}"));
    }

    /// Warns if a board of `shape`, printed in this style, reads back with other boxes. A run of them has one warning.
    #[inline]
    pub fn warn_of_lost_boxes(&mut self, shape: Shape) {
        if self.last_shape.replace(shape) != Some(shape) {
            self.output.aside(Aside::Standing(lost_boxes(shape, self.style)));
        }
    }

    /// Starts a puzzle's output for people: a blank line after the puzzle before it, then its title.
    pub fn heading(&mut self, title: Option<&str>) {
        self.output.aside(Aside::Gap);
        if let Some(title) = title {
            self.output.line(format_args!("# {title}"));
        }
    }

    /// Runs the work for one puzzle within the time limit.
    pub fn timed<T>(&mut self, work: impl FnOnce(&mut Budget) -> T) -> T {
        // The clock starts at the budget's first poll, some microseconds in, so that quick puzzles never read it.
        let start = OnceCell::new();
        let must_stop = || {
            self.printer.keep_up();
            let now = Instant::now();
            now - *start.get_or_init(|| now) >= self.timeout || self.printer.has_ended()
        };
        let result = work(&mut Budget::unlimited().or_until(&must_stop));
        self.time_spent += start.get().map_or(Duration::ZERO, Instant::elapsed);
        result
    }

    /// Whether the output should not wait for the puzzles that follow.
    pub fn is_output_due(&self) -> bool {
        self.output.text.len() >= BUFFER_BYTES || self.time_spent > LONGEST_DELAY
    }

    pub fn take_output(&mut self) -> Output {
        self.time_spent = Duration::ZERO;
        mem::take(&mut self.output)
    }
}

#[cold]
fn lost_boxes(shape: Shape, style: Style) -> Option<String> {
    let form = match style {
        _ if Shape::new(shape.side()) == Ok(shape) => return None,
        Style::Line => "a line",
        Style::Human if !Format::Grid.holds(shape) => "a grid",
        Style::Human | Style::Json => return None,
    };
    let boxes = format!("{}x{}", shape.box_rows(), shape.box_columns());
    Some(format!("warning: {form} cannot hold {boxes} boxes; read it with --box {boxes}, or use --format json"))
}
