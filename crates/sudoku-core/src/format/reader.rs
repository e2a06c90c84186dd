//! The ways in. They pass the input through the layers.

use std::ops::ControlFlow;

use super::records::Records;
use super::text::{Decoder, LineSplitter, Signature, Split};
use super::{MAX_BYTES, Puzzle, ReadError, Record, formats};
use crate::words::catalogue;

/// How much input is decoded at a time. It bounds the memory for text, and lets [`read`] stop early.
const CHUNK_BYTES: usize = 1 << 16;

/// The first record of `input`.
pub fn read(input: &[u8]) -> Record {
    let mut first = None;
    read_until(input, |record| {
        first.get_or_insert(record);
        ControlFlow::Break(())
    });
    first.unwrap_or_else(|| Err(ReadError::whole(catalogue::IMPORT_NOTHING_FOUND)))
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
    read_until(input, |record| {
        take(record);
        ControlFlow::Continue(())
    });
}

/// Reads to the end of the chunk in which `take` asks to stop.
fn read_until(input: &[u8], mut take: impl FnMut(Record) -> ControlFlow<()>) {
    if input.len() > MAX_BYTES {
        _ = take(Err(ReadError::too_large()));
        return;
    }
    let mut reader = Reader::new();
    let mut has_enough = false;
    for chunk in input.chunks(CHUNK_BYTES) {
        if !reader.feed(chunk, &mut |record| has_enough |= take(record).is_break()) || has_enough {
            return;
        }
    }
    reader.finish(&mut |record| _ = take(record));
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
    signature: Signature,
    decoder: Decoder,
    splitter: LineSplitter,
    records: Records,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next `bytes`, and gives `take` the records they complete. Returns false once the input has been
    /// refused as a whole, so that the caller can stop.
    pub fn feed(&mut self, bytes: &[u8], take: &mut dyn FnMut(Record)) -> bool {
        if let Some(other_file) = self.signature.other_file(bytes) {
            self.records.refuse(ReadError::whole(other_file), take);
        }
        for chunk in bytes.chunks(CHUNK_BYTES) {
            self.read_chunk(chunk, false, take);
        }
        !self.records.has_stopped()
    }

    /// Gives `take` a whole grid without waiting for the line after it. Call it when a person is typing.
    pub fn hurry(&mut self, take: &mut dyn FnMut(Record)) {
        self.records.hurry(take);
    }

    /// Ends the input, and gives `take` the remaining records.
    pub fn finish(mut self, take: &mut dyn FnMut(Record)) {
        self.read_chunk(&[], true, take);
        if let Some(line) = self.splitter.last_line() {
            self.records.push(&line, take);
        }
        self.records.finish(take);
    }

    fn read_chunk(&mut self, bytes: &[u8], is_last: bool, take: &mut dyn FnMut(Record)) {
        let mut text = self.decoder.decode(bytes, is_last);
        while !text.is_empty() && !self.records.has_stopped() {
            // Lists of millions of plain 9×9 lines are common, so such a line goes straight to its format.
            if self.records.is_in_list()
                && let Some((givens, line)) = self.splitter.next_if(&mut text, formats::classic_line)
            {
                self.records.note_listed_puzzle();
                take(Ok(Puzzle::new(givens, line)));
                continue;
            }
            match self.splitter.next(&mut text) {
                Some(Split::Line(line)) => self.records.push(&line, take),
                Some(Split::TooLong(error)) => self.records.push_fault(error, take),
                Some(Split::Endless) => self.records.stop(),
                None => {}
            }
        }
    }
}
