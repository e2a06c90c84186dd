//! Where a puzzle was read.

use std::fmt::{self, Display};

use serde::Serialize;

pub const STANDARD_INPUT: &str = "-";

#[derive(Clone, Copy, Serialize)]
pub struct Source<'a> {
    pub file: &'a str,
    pub line: usize,
    /// Whether there are known to be other puzzles, so that people need to be told which this is.
    #[serde(skip)]
    pub is_one_of_several: bool,
}

/// As `puzzles.txt: line 3`, like a fault in reading.
impl Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_file(self.file, format_args!("line {}", self.line)))
    }
}

/// `message`, after the name of the file if it has one.
pub fn in_file(file: &str, message: impl Display) -> String {
    if file == STANDARD_INPUT { message.to_string() } else { format!("{file}: {message}") }
}
