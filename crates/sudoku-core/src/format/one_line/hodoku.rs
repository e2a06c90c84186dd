//! HoDoKu's library lines: `:code:digits:grid:removed:…`.

use super::cells::with_entries;
use crate::format::error::miscount;
use crate::format::scan::Scan;
use crate::format::{ReadError, Record, marks};
use crate::{Candidate, Shape};

const SHAPE: Shape = Shape::CLASSIC;

pub fn read(text: &str, line: usize) -> Option<Record> {
    let is_code = |field: &str| field.get(..4).is_some_and(marks::is_number) && field.len() <= 8;
    let mut fields = text.parts(":").skip(1).skip_while(|field| !is_code(field));
    let grid = fields.nth(2).filter(|grid| grid.len() > SHAPE.cell_count() / 2)?;
    Some(position(grid, fields.next().unwrap_or(""), line))
}

fn position(grid: &str, removed: &str, line: usize) -> Record {
    let cells = with_entries(grid.trimmed());
    if cells.len() != SHAPE.cell_count() {
        return Err(ReadError::at(line, miscount("the puzzle", cells.len(), "cell", SHAPE.cell_count())));
    }
    let mut puzzle = marks::resolve(&cells, SHAPE, &|_| line)?;
    if !removed.trimmed().is_empty() {
        let mut candidates = puzzle.values().candidates();
        for word in marks::words(removed) {
            let fault = || ReadError::at(line, "a removed candidate must be three figures: digit, row and column");
            let Candidate { cell, digit } = candidate(word).ok_or_else(fault)?;
            candidates[cell.index()].remove(digit);
        }
        puzzle.set_notes(candidates, true);
    }
    Ok(puzzle)
}

fn candidate(word: &str) -> Option<Candidate> {
    let figures: [u8; 3] = word.as_bytes().try_into().ok()?;
    let [digit, row, column] = figures.map(|figure| usize::from(figure.wrapping_sub(b'1')));
    Some(Candidate::new(SHAPE.cell_at(row, column)?, SHAPE.digit(digit + 1)?))
}
