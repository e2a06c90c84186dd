//! Cuts input into lines, and keeps the limits.

use super::decode::{self, Decoder};
use super::document::{Document, Piece};
use super::lines::Lines;
use super::scan::Scan;
use super::{MAX_BYTES, MAX_LINE_BYTES, Puzzle, ReadError, Record, one_line};

/// How many faults, and how much text other than blank lines and comments, may come before the first puzzle.
const MOST_EARLY_TEXT_BYTES: usize = 2 << 20;
const MOST_EARLY_FAULTS: usize = 1000;
const MOST_EARLY_LINES: usize = 20_000;
/// How much [`read`] feeds at a time, so that it can stop early.
const CHUNK_BYTES: usize = 1 << 16;

/// The first record of `input`.
pub fn read(input: &[u8]) -> Record {
    let mut first = None;
    read_until(input, &mut |record| {
        first.get_or_insert(record);
        true
    });
    first.unwrap_or_else(|| Err(nothing_found()))
}

/// Gives `take` each record of `input`, which is at most [`MAX_BYTES`] long. There is always at least one.
///
/// ```
/// let mut sides = Vec::new();
/// sudoku_core::format::read_all(b"2x2:a1n\n2x3:zj\n", &mut |record| {
///     sides.push(record.unwrap().givens().shape().side());
/// });
/// assert_eq!(sides, [4, 6]);
/// ```
pub fn read_all(input: &[u8], take: &mut dyn FnMut(Record)) {
    read_until(input, &mut |record| {
        take(record);
        false
    });
}

fn read_until(input: &[u8], is_enough: &mut dyn FnMut(Record) -> bool) {
    if input.len() > MAX_BYTES {
        is_enough(Err(ReadError::too_large()));
        return;
    }
    let (mut reader, mut done) = (Reader::new(), false);
    for chunk in input.chunks(CHUNK_BYTES) {
        if !reader.feed(chunk, &mut |record| done |= is_enough(record)) || done {
            return;
        }
    }
    reader.finish(&mut |record| _ = is_enough(record));
}

fn nothing_found() -> ReadError {
    ReadError::whole("no puzzle found: expected a grid, a line of cells or a link")
}

/// Reads puzzles from bytes as they arrive. Files of lines and grids take constant memory, whatever their length.
///
/// A fault in one record does not end the reading. Input with no puzzle gives at least one fault.
///
/// ```
/// use sudoku_core::format::Reader;
///
/// let mut records = Vec::new();
/// let mut reader = Reader::new();
/// reader.feed(b"1..4\n.41.\n.1", &mut |record| records.push(record));
/// reader.feed(b"4.\n4..1\n\n1..4\n.41.\n.14.\n", &mut |record| records.push(record));
/// reader.finish(&mut |record| records.push(record));
/// assert!(records[0].is_ok());
/// assert_eq!(records[1].as_ref().unwrap_err().line(), Some(6));
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    decoder: Decoder,
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    /// The length of that line so far, which is kept counting once the line itself is too long to keep.
    partial_bytes: usize,
    after_carriage_return: bool,
    after_empty_line: bool,
    lines_read: usize,
    document: Option<Document>,
    lines: Lines,
    tally: Tally,
}

/// What has been seen, to tell when the input is not worth reading on.
#[derive(Debug, Default)]
struct Tally {
    has_puzzle: bool,
    faults: usize,
    early_lines: usize,
    early_text_bytes: usize,
    early_bytes: usize,
    has_stopped: bool,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next `bytes`, and gives `take` the records they complete. Returns false once the input has been
    /// refused as a whole, so that the caller can stop.
    pub fn feed(&mut self, bytes: &[u8], take: &mut dyn FnMut(Record)) -> bool {
        self.decode(bytes, false, take);
        !self.tally.has_stopped
    }

    /// Gives `take` a whole grid without waiting for the line after it. Call it when a person is typing.
    pub fn hurry(&mut self, take: &mut dyn FnMut(Record)) {
        self.lines.hurry();
        self.deliver(take);
    }

    /// Ends the input, and gives `take` the remaining records.
    pub fn finish(mut self, take: &mut dyn FnMut(Record)) {
        self.decode(&[], true, take);
        if self.partial_bytes > 0 {
            self.split(b"\n", take);
        }
        self.end_document(take);
        self.lines.end();
        self.deliver(take);
        if !self.tally.has_puzzle && self.tally.faults == 0 && !self.tally.has_stopped {
            let is_empty = self.tally.early_lines == 0 && self.tally.early_bytes <= self.lines_read;
            let other =
                || if is_empty { ReadError::whole("no puzzle found: the input is empty") } else { nothing_found() };
            take(self.lines.scrap.take().unwrap_or_else(|| Err(other())));
        }
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool, take: &mut dyn FnMut(Record)) {
        if self.tally.has_stopped {
            return;
        }
        match self.decoder.decode(bytes, is_last) {
            Ok(text) => self.split(&text, take),
            Err(kind) => self.refuse(ReadError::whole(&format!("this is {kind}, not a puzzle in plain text")), take),
        }
    }

    fn split(&mut self, mut text: &[u8], take: &mut dyn FnMut(Record)) {
        while !text.is_empty() && !self.tally.has_stopped {
            if std::mem::take(&mut self.after_carriage_return) && text[0] == b'\n' {
                text = &text[1..];
                continue;
            }
            let length = self.classic_line(text, take).or_else(|| self.any_line(text, take));
            let Some(length) = length else { return };
            self.after_carriage_return = text[length] == b'\r';
            text = &text[length + 1..];
        }
    }

    /// Reads a line of 81 digits and dots in a list of them, and returns its length.
    #[inline]
    fn classic_line(&mut self, text: &[u8], take: &mut dyn FnMut(Record)) -> Option<usize> {
        let (cells, [b'\n' | b'\r', ..]) = text.split_first_chunk()? else { return None };
        if self.partial_bytes > 0 || self.document.is_some() || !self.lines.is_in_list() {
            return None;
        }
        let givens = one_line::classic(cells)?;
        self.lines_read += 1;
        (self.tally.has_puzzle, self.after_empty_line) = (true, false);
        take(Ok(Puzzle::new(givens, self.lines_read)));
        Some(cells.len())
    }

    /// Reads up to the end of a line, and returns the length read, or `None` if the line goes on.
    fn any_line(&mut self, text: &[u8], take: &mut dyn FnMut(Record)) -> Option<usize> {
        let end = text.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        let piece = &text[..end.unwrap_or(text.len())];
        let was_within_limit = self.partial_bytes <= MAX_LINE_BYTES;
        self.partial_bytes += piece.len();
        if self.partial_bytes <= MAX_LINE_BYTES {
            self.partial.extend_from_slice(piece);
        } else if was_within_limit {
            self.partial.clear();
            self.fault(self.lines_read + 1, "the line is longer than the limit of 1 MB", take);
        }
        self.tally.has_stopped |= self.partial_bytes > MAX_BYTES;
        if end.is_some() && !self.tally.has_stopped {
            let mut line = std::mem::take(&mut self.partial);
            self.lines_read += 1;
            self.line(&line, take);
            line.clear();
            (self.partial, self.partial_bytes) = (line, 0);
        }
        end
    }

    fn line(&mut self, bytes: &[u8], take: &mut dyn FnMut(Record)) {
        // A run of empty lines means no more than one does.
        let repeats_empty = std::mem::replace(&mut self.after_empty_line, bytes.is_empty()) && bytes.is_empty();
        if !repeats_empty || self.document.is_some() {
            self.decoded_line(bytes, take);
        }
        if !self.tally.has_puzzle {
            self.tally.early_bytes += bytes.len() + 1;
            if self.tally.early_bytes > MAX_BYTES {
                self.refuse(ReadError::too_large(), take);
            }
        }
    }

    fn decoded_line(&mut self, bytes: &[u8], take: &mut dyn FnMut(Record)) {
        let text = decode::text_of(bytes);
        let text = text.trim_end_any("\0");
        if text.bytes().any(|byte| byte < b'\t') {
            if self.tally.has_puzzle {
                return self.fault(self.lines_read, "this line is binary data, not text", take);
            }
            return self.refuse(ReadError::whole("this is binary data, not a puzzle in plain text"), take);
        }
        if text.is_ascii() {
            self.text(text, take);
        } else {
            let text = text.swap("\u{85}", "\n").swap("\u{2028}", "\n").swap("\u{2029}", "\n");
            text.parts("\n").for_each(|part| self.text(part, take));
        }
    }

    fn text(&mut self, text: &str, take: &mut dyn FnMut(Record)) {
        if self.document.is_none() {
            self.document = Document::starting_with(text, self.lines_read);
        }
        match self.document.as_mut().map(|document| document.push(text)) {
            None => self.plain_line(text, self.lines_read, take),
            Some(Ok(true)) => self.end_document(take),
            Some(Ok(false)) => {}
            Some(Err(error)) => self.refuse(error, take),
        }
    }

    fn plain_line(&mut self, text: &str, line: usize, take: &mut dyn FnMut(Record)) {
        if self.tally.has_stopped {
            return;
        }
        self.lines.push(text, line);
        self.deliver(take);
        if !self.tally.has_puzzle && !text.is_empty() && !text.begins("#") {
            self.tally.early_lines += 1;
            self.tally.early_text_bytes += text.len();
            if self.tally.early_lines > MOST_EARLY_LINES {
                self.refuse(ReadError::whole("no puzzle found in the first 20,000 lines"), take);
            } else if self.tally.early_text_bytes > MOST_EARLY_TEXT_BYTES {
                self.refuse(ReadError::whole("no puzzle found in the first 2 MB of text"), take);
            }
        }
    }

    fn end_document(&mut self, take: &mut dyn FnMut(Record)) {
        let Some(document) = self.document.take() else { return };
        self.lines.end();
        document.read(&mut |piece| {
            match piece {
                Piece::Line(text, line) => self.plain_line(text, line, take),
                Piece::Record(record) => self.lines.record(record),
                Piece::End => self.lines.end(),
            }
            self.deliver(take);
        });
    }

    fn fault(&mut self, line: usize, cause: &str, take: &mut dyn FnMut(Record)) {
        self.lines.record(Err(ReadError::at(line, cause)));
        self.deliver(take);
    }

    fn deliver(&mut self, take: &mut dyn FnMut(Record)) {
        for record in self.lines.records.drain(..).filter(|_| !self.tally.has_stopped) {
            self.tally.has_puzzle |= record.is_ok();
            self.tally.faults += usize::from(record.is_err());
            take(record);
        }
        self.tally.has_stopped |= self.lines.is_hopeless;
        if !self.tally.has_puzzle && self.tally.faults >= MOST_EARLY_FAULTS {
            self.refuse(ReadError::whole("stopped after 1,000 faults and no puzzle"), take);
        }
    }

    /// Reports a fault of the whole input, and reads no more.
    fn refuse(&mut self, error: ReadError, take: &mut dyn FnMut(Record)) {
        if !std::mem::replace(&mut self.tally.has_stopped, true) {
            take(Err(error));
        }
    }
}
