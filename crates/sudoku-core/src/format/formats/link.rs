//! Links that spell out 81 cells: ours, SudokuWiki's and Sudoku Exchange's. Also what all links share.

use super::sudoku_exchange;
use crate::Shape;
use crate::format::Record;
use crate::format::cells::{self, Mark, is_number, split};
use crate::format::records::Line;
use crate::words::catalogue;

pub fn read(line: Line) -> Option<Vec<Record>> {
    let text = line.text;
    let cells = value(text, "#p=").or_else(|| value(text, "?bd=")).or_else(|| sudoku_exchange::code(text))?;
    // A full stop after the link ends a sentence.
    let cells = cells.strip_suffix('.').filter(|cells| is_number(cells)).unwrap_or(cells);
    Some(vec![check(&split::by_char(cells), line.number)])
}

/// Whether `text` has the fragment of one of our links, whose `#` starts no comment.
pub fn has_own_fragment(text: &str) -> bool {
    text.contains("#p=") || text.contains("#g=")
}

/// The letters, figures and dots after `key`, which has an `=` in it.
pub(super) fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    // Most lines are no link, and one character is quicker to look for.
    if !text.contains('=') {
        return None;
    }
    let (_, rest) = text.split_once(key)?;
    rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').next()
}

/// The 9×9 puzzle that a link's cells spell.
pub(super) fn check(marks: &[Mark], line: usize) -> Record {
    let shape = Shape::CLASSIC;
    cells::check_count(marks.len(), shape, line, |found, expected| catalogue::ImportLinkCellCount { found, expected })?;
    cells::check(marks, shape, line)
}
