//! SadMan's `.sdk` with sections: `[Puzzle]` holds the givens, and `[State]` and `[PencilMarks]` the progress.

use super::{DocumentFormat, Pieces};
use crate::DigitSet;
use crate::format::cells::{Mark, listed_candidates, split};
use crate::format::records::{Document, Extent, Grouper, Piece};
use crate::format::{Puzzle, ReadError, Record};
use crate::words::{Message, catalogue};

pub const FORMAT: DocumentFormat =
    DocumentFormat { opens: |line| line.eq_ignore_ascii_case("[Puzzle]"), extent: Extent::Rest, read };

/// Room for the largest grid, with borders.
const LONGEST_SECTION_BYTES: usize = 1 << 16;
const NOTE_DELIMITERS: [char; 3] = [',', ';', '\t'];

fn read(document: &Document, take: &mut Pieces) -> Option<()> {
    // The last puzzle is held back, because later sections add to it.
    let mut last: Option<Record> = None;
    for section in sections(&document.text, document.first_line) {
        match section.name.to_ascii_lowercase().as_str() {
            "puzzle" => {
                for record in section.records() {
                    if let Some(earlier) = last.replace(record) {
                        take(Piece::Record(earlier));
                    }
                }
            }
            "state" => last = last.map(|record| section.add_entries(record?)),
            "pencilmarks" => last = last.map(|record| section.add_notes(record?)),
            _ => {}
        }
    }
    take(Piece::Record(last?));
    Some(())
}

/// A heading's name, the line it is on, and the text below it.
struct Section<'a> {
    name: &'a str,
    line: usize,
    body: &'a str,
}

fn sections(mut text: &str, mut line: usize) -> impl Iterator<Item = Section<'_>> {
    std::iter::from_fn(move || {
        let (heading, rest) = text.split_once('\n')?;
        let body_lines = rest.split_inclusive('\n').take_while(|line| heading_name(line).is_none());
        let (body, rest) = rest.split_at(body_lines.map(str::len).sum());
        let section = Section { name: heading_name(heading)?, line, body };
        text = rest;
        line += 1 + body.lines().count();
        Some(section)
    })
}

fn heading_name(line: &str) -> Option<&str> {
    let name = line.trim_ascii().strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(name)
}

impl Section<'_> {
    /// The records of the body. There is at least one.
    fn records(&self) -> Vec<Record> {
        let mut grouper = Grouper::default();
        if self.body.len() <= LONGEST_SECTION_BYTES {
            for (text, line) in self.body.split('\n').zip(self.line + 1..) {
                grouper.push(text, line);
            }
            grouper.end();
        }
        let mut records: Vec<Record> = grouper.drain().collect();
        if records.is_empty() {
            records.push(Err(ReadError::at(self.line, catalogue::ImportSectionNotAGrid { name: self.name() })));
        }
        records
    }

    fn add_entries(&self, mut puzzle: Puzzle) -> Record {
        if self.body.trim_ascii().is_empty() {
            return Ok(puzzle);
        }
        let state = self.records().swap_remove(0)?;
        let (state, givens) = (state.givens(), puzzle.givens());
        let contradicts = |(cell, digit)| state[cell].is_some_and(|other| other != digit);
        if state.shape() != givens.shape() || givens.filled().any(contradicts) || !puzzle.entries().is_empty() {
            return Err(ReadError::at(self.line, catalogue::ImportSectionMismatch { name: self.name() }));
        }
        for (cell, digit) in state.filled() {
            puzzle.enter(cell, digit);
        }
        Ok(puzzle)
    }

    fn add_notes(&self, mut puzzle: Puzzle) -> Record {
        let shape = puzzle.givens().shape();
        let rows = self.body.lines().filter(|row| row.contains(NOTE_DELIMITERS)).take(shape.side());
        let cells = rows.flat_map(|row| row.split(NOTE_DELIMITERS)).take(shape.cell_count() + 1);
        let notes = cells.map(|cell| match Mark::of_word(cell.trim_matches(split::is_separator)) {
            Mark::Number(number) => listed_candidates(number, shape.side()),
            mark => mark.is_blank().then_some(DigitSet::EMPTY),
        });
        match notes.collect::<Option<Vec<_>>>() {
            Some(notes) if notes.len() == shape.cell_count() || notes.is_empty() => puzzle.set_notes(notes, false),
            _ => return Err(ReadError::at(self.line, catalogue::ImportSectionNotes { name: self.name() })),
        }
        Ok(puzzle)
    }

    fn name(&self) -> Message {
        Message::verbatim(self.name)
    }
}
