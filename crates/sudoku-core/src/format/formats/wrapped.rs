//! A one-line puzzle that a mail program or a narrow window broke into several lines.

use crate::Shape;
use crate::format::Puzzle;
use crate::format::cells::{self, split};
use crate::format::records::Row;

/// Nothing wraps its text to fewer cells than this.
const NARROWEST: usize = 12;

pub fn read(rows: &[Row]) -> Option<(usize, Puzzle)> {
    let width = |row: &Row| split::by_spacing(&row.text).len();
    let first = rows.first()?;
    let full_width = width(first);
    let is_table = || rows.len() >= 9 && rows[..9].iter().all(|row| width(row) == full_width);
    if full_width < NARROWEST || is_table() {
        return None;
    }
    let mut marks = split::by_spacing(&first.text);
    let mut narrowest = full_width;
    for (index, row) in rows.iter().enumerate().skip(1) {
        if narrowest < NARROWEST || marks.len() > Shape::MAX_SIDE.pow(2) {
            break;
        }
        let more = split::by_spacing(&row.text);
        marks.extend(&more);
        let ends_short = index + 1 == rows.len() && more.len() < full_width;
        if let Some(shape) = cells::shape_holding(marks.len())
            // Lines about as wide as the board are its rows.
            && narrowest > shape.side() + 1
            && (matches!(shape.side(), 9 | 16 | 25) || shape.side() > 9 && ends_short)
            && let Ok(puzzle) = cells::check(&marks, shape, first.line)
        {
            return Some((index + 1, puzzle));
        }
        narrowest = narrowest.min(more.len());
    }
    None
}
