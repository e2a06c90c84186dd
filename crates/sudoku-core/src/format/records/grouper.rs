//! Sorts plain lines into whole puzzles, rows of puzzles, and the text around them.

use std::mem;

use super::Line;
use super::block::{Block, Finding};
use super::list::{self, List};
use super::row::{self, LineKind, Row};
use super::sized::{LoneNumber, SizedRows};
use super::title::Title;
use crate::format::cells::{is_cell_char, split};
use crate::format::formats::{self, fields, link, one_line};
use crate::format::text::{to_plain, unquote};
use crate::format::{ReadError, Record};
use crate::words::catalogue;

/// Room for every cell of the largest board, quoted and padded. A longer line is not cut into cells.
const LONGEST_BOARD_BYTES: usize = 1 << 16;
/// Room for one row of the largest board.
const LONGEST_ROW_BYTES: usize = 1 << 12;
/// A lone number below this ends the grid above it. A larger one may be a last row, or a date under the grid.
const SIZES_AND_ORDINALS: usize = 100;

#[derive(Debug, Default)]
pub struct Grouper {
    /// What has been read and not yet taken.
    records: Vec<Record>,
    /// The first [fallback](Finding::Fallback).
    fallback: Option<Record>,
    has_given_up: bool,
    title: Title,
    list: List,
    block: Block,
    /// A lone number, until the next line shows whether it is a size.
    number: Option<LoneNumber>,
    /// The last lone number that was no size, so that puzzles numbered 1, 2, 3, 4 keep counting.
    last_ordinal: Option<usize>,
    sized: Option<SizedRows>,
    /// Whether the last puzzle had a size above it, so that loose cells after it are ignored.
    follows_sized: bool,
}

impl Grouper {
    /// Whether another one-line puzzle would change nothing here but the records.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.list.is_unbroken()
            && self.title.is_none()
            && self.block.is_empty()
            && self.number.is_none()
            && self.sized.is_none()
    }

    /// Whether reading on would only repeat the last fault.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// Takes the records that have been read.
    pub fn drain(&mut self) -> impl Iterator<Item = Record> {
        self.records.drain(..)
    }

    /// The answer for an input that held nothing else.
    pub fn into_fallback(self) -> Option<Record> {
        self.fallback
    }

    pub fn push(&mut self, raw: &str, line: usize) {
        // Files that were joined have a byte-order mark at the start of each.
        let raw = raw.strip_prefix('\u{feff}').unwrap_or(raw);
        let plain = to_plain(raw);
        let (text, comment) = split_comment(&plain, line);
        if comment.is_some() && text.trim_ascii().is_empty() {
            return self.title.offer_comment(raw);
        }
        if text.len() > LONGEST_BOARD_BYTES {
            return match fields::read_long_line(text, line) {
                Some(records) => self.push_listed(records),
                None => self.push_record(Err(ReadError::at(line, catalogue::IMPORT_LINE_TOO_LONG))),
            };
        }
        if self.continue_sized(text, line) {
            return;
        }
        if let Some(mut records) = formats::read_line(self.line(text, line)) {
            if let (Some(comment), [Ok(puzzle)]) = (comment, &mut records[..]) {
                puzzle.suggest_title(comment);
            }
            return self.push_listed(records);
        }
        match row::classify(text, line) {
            LineKind::Blank => self.push_blank(),
            LineKind::Border => self.block.push_border(),
            LineKind::Row(row) => self.push_row(row),
            LineKind::Text => self.push_text(raw, line),
        }
    }

    /// Takes a record that was read elsewhere.
    pub fn push_record(&mut self, record: Record) {
        self.end();
        self.emit(record);
    }

    /// Reads a whole grid now, rather than at the blank line after it.
    pub fn read_complete_grid(&mut self) {
        if self.block.is_complete() {
            self.end_block();
        }
    }

    /// Ends whatever is being read.
    pub fn end(&mut self) {
        self.end_rows();
        self.list.close();
    }

    fn line<'a>(&self, text: &'a str, number: usize) -> Line<'a> {
        let follows_large_size = self.number.as_ref().is_some_and(|number| number.value >= 16);
        Line { text, number, may_be_small: !follows_large_size && self.block.admits_small_boards() }
    }

    fn push_blank(&mut self) {
        let findings = self.block.pause();
        self.accept(findings);
        self.title.end_paragraph();
        self.list.end_paragraph();
    }

    fn push_text(&mut self, raw: &str, line: usize) {
        self.end_rows();
        let text = unquote(raw).trim_matches([' ', '\t', ',', ';', '"', '|', '*']);
        if list::is_heading(text) {
            self.list.close();
        }
        self.list.push_stray(ReadError::at(line, catalogue::IMPORT_NOT_A_PUZZLE));
        self.title.offer_text(text);
    }

    /// Takes the records of one line.
    fn push_listed(&mut self, records: Vec<Record>) {
        // The title is this line's, and must not go to the rows that end here.
        let title = mem::take(&mut self.title);
        self.end_rows();
        let strays = self.list.close();
        if strays.is_empty() {
            self.title = title;
        }
        if !self.title.is_directly_above() {
            self.list.open();
        }
        self.records.extend(strays.into_iter().map(Err));
        for record in records {
            self.emit(record);
        }
        self.follows_sized = false;
    }

    fn push_row(&mut self, row: Row) {
        if let Some(number) = self.number.take() {
            let is_counting = self.last_ordinal.is_some_and(|last| last + 1 == number.value);
            if !is_counting && number.is_size_of(&row) {
                return self.start_sized(&number, row);
            }
            self.last_ordinal = Some(number.value);
            self.push_to_block(number.row);
        }
        if let Some(puzzle) = formats::read_row(self.line(&row.text, row.line)) {
            return self.push_listed(vec![Ok(puzzle)]);
        }
        if row.text.len() > LONGEST_ROW_BYTES {
            return self.push_listed(vec![Err(one_line::fault(&split::by_spacing(&row.text), row.line))]);
        }
        if let Some(number) = LoneNumber::of(&row) {
            if number.value < SIZES_AND_ORDINALS && (self.follows_sized || self.block.is_complete()) {
                self.end_block();
            }
            if self.block.is_empty() {
                self.number = Some(number);
                return;
            }
        }
        self.push_to_block(row);
    }

    fn end_rows(&mut self) {
        self.end_sized();
        if let Some(number) = self.number.take() {
            let line = number.row.line;
            let alone = || ReadError::at(line, catalogue::ImportSizeAlone { side: number.value });
            self.fallback.get_or_insert_with(|| Err(number.shape().err().unwrap_or_else(alone)));
            if self.last_ordinal.replace(number.value).is_none() {
                self.list.push_stray(ReadError::at(line, catalogue::IMPORT_NOT_A_PUZZLE));
            }
        }
        self.end_block();
    }

    fn start_sized(&mut self, size: &LoneNumber, first: Row) {
        match SizedRows::new(size) {
            Ok(sized) => {
                self.sized = Some(sized);
                self.push_to_sized(first);
            }
            Err(_) if self.follows_sized => {}
            Err(error) => self.give_up(error),
        }
    }

    /// Gives the line to the rows under a size, and returns whether it belongs there.
    fn continue_sized(&mut self, text: &str, line: usize) -> bool {
        let Some(sized) = &self.sized else { return false };
        match row::classify(text, line) {
            LineKind::Blank | LineKind::Border => {}
            LineKind::Row(row) if LoneNumber::of(&row).is_some() && sized.ends_at_a_lone_number() => {
                self.end_sized();
                return false;
            }
            LineKind::Row(row) => self.push_to_sized(row),
            LineKind::Text if sized.is_finished_by(text) || row::is_mostly_cells(text) => {
                self.push_to_sized(Row::new(text, line));
            }
            LineKind::Text => return false,
        }
        true
    }

    fn push_to_sized(&mut self, row: Row) {
        let Some(sized) = &mut self.sized else { return };
        sized.push(row);
        if sized.missing() == 0 {
            self.end_sized();
        }
    }

    fn end_sized(&mut self) {
        if let Some(record) = self.sized.take().and_then(|sized| formats::read_sized(&sized)) {
            self.emit(record);
            self.follows_sized = true;
        }
    }

    fn push_to_block(&mut self, row: Row) {
        let findings = self.block.push(row);
        self.accept(findings);
    }

    fn end_block(&mut self) {
        let findings = self.block.end();
        self.accept(findings);
    }

    fn accept(&mut self, findings: Vec<Finding>) {
        if self.follows_sized {
            return;
        }
        for finding in findings {
            match finding {
                Finding::Record(record) => {
                    if record.is_ok() {
                        self.list.close();
                    }
                    self.emit(record);
                }
                Finding::Fallback(record) => {
                    self.fallback.get_or_insert_with(|| record.clone());
                    if let Err(error) = record {
                        self.list.push_stray(error);
                    }
                }
                Finding::Oversize(error) => self.give_up(error),
            }
        }
    }

    fn give_up(&mut self, error: ReadError) {
        self.records.push(Err(error));
        self.has_given_up = true;
    }

    fn emit(&mut self, mut record: Record) {
        if let (Some(title), Ok(puzzle)) = (self.title.take(), &mut record) {
            puzzle.suggest_title(&title);
        }
        self.records.push(record);
    }
}

/// Splits off a line's comment, unless its `#` starts the fragment of a link or numbers a record, as in `#12 53..7…`.
fn split_comment(plain: &str, line: usize) -> (&str, Option<&str>) {
    let (text, Some(comment)) = row::split_comment(plain) else { return (plain, None) };
    let is_fragment = link::has_own_fragment(plain) && !comment.starts_with(' ');
    let after_number = comment.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = !text.contains(is_cell_char)
        && (1..8).contains(&(comment.len() - after_number.len()))
        && after_number.starts_with([' ', ':', '\t'])
        && formats::read_line(Line { text: comment, number: line, may_be_small: false })
            .is_some_and(|records| records.iter().any(Result::is_ok));
    if is_fragment || is_numbered { (plain, None) } else { (text, Some(comment)) }
}
