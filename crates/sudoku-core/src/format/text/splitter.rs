//! Cuts text into lines as it arrives. NUL is ignored, so a wide file of ASCII reads with no byte-order mark.

use std::mem;

use crate::format::{MAX_BYTES, MEGABYTE, ReadError};
use crate::words::catalogue;

const MAX_LINE_BYTES: usize = MEGABYTE;

/// A line of the input, without its end.
pub struct InputLine<'a> {
    pub text: &'a str,
    /// From 1.
    pub number: usize,
    /// How much input it took, with its end and any NULs.
    pub bytes: usize,
}

pub enum Split<'a> {
    Line(InputLine<'a>),
    /// The line has passed the limit. The rest of it is skipped, and it ends as an empty line.
    TooLong(ReadError),
    /// The line is still going on past the limit for a whole input.
    Endless,
}

#[derive(Debug, Default)]
pub struct LineSplitter {
    /// The line so far. After its end, it stays here until the next line starts.
    line: String,
    /// How much input the unfinished line has taken.
    bytes: usize,
    lines_ended: usize,
    /// A line feed now would be the second half of CR LF.
    follows_carriage_return: bool,
}

impl LineSplitter {
    /// Takes the start of `text`, up to the end of a line at most. `None` if that completes nothing.
    pub fn next(&mut self, text: &mut &str) -> Option<Split<'_>> {
        if self.bytes == 0 {
            self.line.clear();
        }
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r' | b'\0')).unwrap_or(text.len());
        let (piece, rest) = text.split_at(end);
        let was_within_limit = self.bytes <= MAX_LINE_BYTES;
        let after_nuls = rest.trim_start_matches('\0');
        self.bytes += text.len() - after_nuls.len();
        self.follows_carriage_return &= piece.is_empty();
        *text = after_nuls;

        if self.bytes <= MAX_LINE_BYTES {
            self.line.push_str(piece);
        } else if was_within_limit {
            self.line.clear();
            let cause = catalogue::ImportLineOverLimit { megabytes: MAX_LINE_BYTES / MEGABYTE };
            return Some(Split::TooLong(ReadError::at(self.lines_ended + 1, cause)));
        } else if self.bytes > MAX_BYTES {
            return Some(Split::Endless);
        }

        let is_carriage_return = text.starts_with('\r');
        *text = text.strip_prefix(['\n', '\r'])?;
        if mem::replace(&mut self.follows_carriage_return, is_carriage_return) && !is_carriage_return {
            return None;
        }
        Some(Split::Line(self.end_line()))
    }

    /// Takes the next line only if it is `N` bytes that `parse` accepts, and returns the result and the line's number.
    #[inline]
    pub fn next_if<const N: usize, T>(
        &mut self,
        text: &mut &str,
        parse: impl FnOnce(&[u8; N]) -> Option<T>,
    ) -> Option<(T, usize)> {
        let (line, after) = text.as_bytes().split_first_chunk().filter(|_| self.bytes == 0)?;
        let ending = match after {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\n', ..] => "\n",
            [b'\r', ..] => "\r",
            _ => return None,
        };
        let parsed = parse(line)?;
        *text = &text[N + ending.len()..];
        self.follows_carriage_return = ending == "\r";
        self.lines_ended += 1;
        Some((parsed, self.lines_ended))
    }

    /// The line that the input ended in, if it had no line end.
    pub fn last_line(&mut self) -> Option<InputLine<'_>> {
        let is_unfinished = self.bytes > MAX_LINE_BYTES || self.bytes > 0 && !self.line.is_empty();
        is_unfinished.then(|| self.end_line())
    }

    fn end_line(&mut self) -> InputLine<'_> {
        self.lines_ended += 1;
        InputLine { text: &self.line, number: self.lines_ended, bytes: mem::take(&mut self.bytes) + 1 }
    }
}
