//! Reading and writing puzzles as text. Unchecked input becomes a checked [`Puzzle`] here and nowhere else.
//!
//! The format is recognised by content. [`read`] takes one puzzle, [`read_all`] a whole file, and [`Reader`] a stream
//! of any length. [`Format`] writes.
//!
//! ```
//! use sudoku_core::format::{self, Format};
//!
//! let puzzle = format::read("Monday\n1,,,4\n,4,1,\n,1,4,\n4,,,1\n".as_bytes())?;
//! assert_eq!(puzzle.title(), Some("Monday"));
//! assert_eq!(Format::Line.write(puzzle.givens()).unwrap(), "1..4.41..14.4..1\n");
//!
//! let error = format::read(b"1..4\n.41\n.14.\n4..1\n").unwrap_err();
//! assert_eq!(error.to_string(), "line 2: row 2 has 3 cells, expected 4");
//! # Ok::<(), format::ReadError>(())
//! ```

// Bytes become lines (`decode`), documents become plain lines (`document`), and each line (`lines`) is a whole
// puzzle (`one_line`), a row of one (`grid`, `size_first`) or text around them.
mod clean;
mod decode;
mod document;
mod error;
mod grid;
mod grid_text;
mod lines;
mod marks;
mod one_line;
mod puzzle;
mod reader;
mod row;
mod scan;
mod size_first;
mod write;

pub use error::ReadError;
pub use puzzle::Puzzle;
pub use reader::{Reader, read, read_all};
pub use write::{Format, write_cells};

/// A puzzle, or why the text in its place is not one.
pub type Record = Result<Puzzle, ReadError>;

/// The most bytes that [`read`] and [`read_all`] take, and that a [`Reader`] holds for a format it cannot stream.
pub const MAX_BYTES: usize = 16 << 20;

/// The most bytes in one line.
const MAX_LINE_BYTES: usize = 1 << 20;
