//! Standard output, held back so that a batch of quick puzzles takes few writes.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde::Serialize;
use sudoku_core::Grid;
use sudoku_core::format::write_cells;

const BUFFER_BYTES: usize = 1 << 16;
/// How long a reader may have to wait for an answer that is ready.
const LONGEST_DELAY: Duration = Duration::from_millis(100);

/// Printing only fills a buffer, so a write can fail nowhere but in [`Output::flush`].
pub struct Output {
    buffer: Vec<u8>,
    last_flush: Instant,
}

impl Output {
    pub fn new() -> Self {
        Self { buffer: Vec::with_capacity(2 * BUFFER_BYTES), last_flush: Instant::now() }
    }

    pub fn text(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }

    pub fn line(&mut self, text: impl Display) {
        writeln!(self.buffer, "{text}").expect("a vector takes any bytes");
    }

    /// The cells as `--format line` has them, without ending the line.
    pub fn cells(&mut self, grid: &Grid) {
        write_cells(grid, &mut self.buffer);
    }

    pub fn end_line(&mut self) {
        self.buffer.push(b'\n');
    }

    /// An object on a line of its own.
    pub fn json(&mut self, object: &impl Serialize) {
        serde_json::to_writer(&mut self.buffer, object).expect("the objects have only named fields");
        self.end_line();
    }

    pub fn is_full(&self) -> bool {
        self.buffer.len() >= BUFFER_BYTES
    }

    pub fn is_overdue(&self) -> bool {
        self.last_flush.elapsed() > LONGEST_DELAY
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.buffer)?;
        stdout.flush()?;
        self.buffer.clear();
        self.last_flush = Instant::now();
        Ok(())
    }
}
