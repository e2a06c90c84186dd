//! SudokuWiki's packed links, `…bd=S9B…`, which hold entries and notes.

use super::link;
use crate::DigitSet;
use crate::format::cells::Mark;
use crate::format::records::Line;
use crate::format::{ReadError, Record};
use crate::words::catalogue;

pub fn read(line: Line) -> Option<Vec<Record>> {
    let code = link::value(line.text, "bd=S9B")?;
    Some(vec![unpack(code.trim_end_matches('.'), line.number)])
}

/// Each cell is two figures in base 36: a given, 9 more than an entry, or 18 more than a bit set of notes.
fn unpack(code: &str, line: usize) -> Record {
    let mut marks = Vec::new();
    let mut notes = Vec::new();
    for start in (0..code.len()).step_by(2) {
        let number = code.get(start..start + 2).and_then(|pair| u32::from_str_radix(pair, 36).ok());
        let number = number.ok_or_else(|| ReadError::at(line, catalogue::IMPORT_LINK_DAMAGED))?;
        marks.push(match number {
            ..10 => Mark::Number(number),
            10..19 => Mark::Entry(number as u8 - 9),
            _ => Mark::Empty,
        });
        notes.push(DigitSet::from_bits(number.saturating_sub(18).into()));
    }
    let mut puzzle = link::check(&marks, line)?;
    puzzle.set_notes(notes, false);
    Ok(puzzle)
}
