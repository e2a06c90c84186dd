//! How much may come before the first puzzle. Past that, the input is not worth reading on.

use crate::format::text::InputLine;
use crate::format::{MAX_BYTES, MEGABYTE, ReadError};
use crate::words::catalogue;

const MOST_TEXT_BYTES: usize = 2 * MEGABYTE;
// The catalogue spells out these two, with their commas.
const MOST_TEXT_LINES: usize = 20_000;
const MOST_FAULTS: usize = 1000;

/// What has come before the first puzzle.
#[derive(Debug, Default)]
pub struct Preamble {
    input_bytes: usize,
    has_content: bool,
    /// Text leaves out empty lines, comments and the markup of a document.
    text_bytes: usize,
    text_lines: usize,
    faults: usize,
}

impl Preamble {
    pub fn count_input(&mut self, line: &InputLine) -> Result<(), ReadError> {
        self.input_bytes += line.bytes;
        self.has_content |= !line.text.is_empty();
        if self.input_bytes > MAX_BYTES { Err(ReadError::too_large()) } else { Ok(()) }
    }

    pub fn count_text(&mut self, text: &str) -> Result<(), ReadError> {
        if text.is_empty() || text.starts_with('#') {
            return Ok(());
        }
        self.text_lines += 1;
        self.text_bytes += text.len();
        if self.text_lines > MOST_TEXT_LINES {
            Err(ReadError::whole(catalogue::IMPORT_TOO_MANY_LINES))
        } else if self.text_bytes > MOST_TEXT_BYTES {
            Err(ReadError::whole(catalogue::ImportTooMuchText { megabytes: MOST_TEXT_BYTES / MEGABYTE }))
        } else {
            Ok(())
        }
    }

    pub fn count_fault(&mut self) {
        self.faults += 1;
    }

    pub fn check_faults(&self) -> Result<(), ReadError> {
        if self.faults >= MOST_FAULTS { Err(ReadError::whole(catalogue::IMPORT_TOO_MANY_FAULTS)) } else { Ok(()) }
    }

    pub fn has_faults(&self) -> bool {
        self.faults > 0
    }

    /// The fault of an input that held nothing else.
    pub fn nothing_found(&self) -> ReadError {
        ReadError::whole(if self.has_content { catalogue::IMPORT_NOTHING_FOUND } else { catalogue::IMPORT_EMPTY })
    }
}
