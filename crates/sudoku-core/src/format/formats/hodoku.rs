//! HoDoKu's library lines: `:code:digits:grid:removed:…`.

use crate::format::cells::{self, is_number, split};
use crate::format::records::Line;
use crate::format::{ReadError, Record};
use crate::words::catalogue;
use crate::{Candidate, Shape};

const SHAPE: Shape = Shape::CLASSIC;

pub fn read(line: Line) -> Option<Vec<Record>> {
    let is_code = |field: &str| field.get(..4).is_some_and(is_number) && field.len() <= 8;
    let mut fields = line.text.split(':').skip(1).skip_while(|field| !is_code(field));
    let grid = fields.nth(2).filter(|grid| grid.len() > SHAPE.cell_count() / 2)?;
    let removed = fields.next().filter(|removed| !removed.trim_ascii().is_empty());
    Some(vec![position(grid, removed, line.number)])
}

fn position(grid: &str, removed: Option<&str>, line: usize) -> Record {
    let marks = split::with_entries(grid.trim_ascii());
    cells::check_count(marks.len(), SHAPE, line, |found, expected| catalogue::ImportPuzzleCellCount {
        found,
        expected,
    })?;
    let mut puzzle = cells::check(&marks, SHAPE, line)?;
    if let Some(removed) = removed {
        let mut candidates = puzzle.values().candidates();
        for word in split::words(removed) {
            let Candidate { cell, digit } =
                candidate(word).ok_or_else(|| ReadError::at(line, catalogue::IMPORT_HODOKU_CANDIDATE))?;
            candidates[cell.index()].remove(digit);
        }
        puzzle.set_notes(candidates, true);
    }
    Ok(puzzle)
}

/// Three figures: the digit, the row and the column.
fn candidate(word: &str) -> Option<Candidate> {
    let figures: [u8; 3] = word.as_bytes().try_into().ok()?;
    let [digit, row, column] = figures.map(|figure| usize::from(figure.wrapping_sub(b'1')));
    Some(Candidate::new(SHAPE.cell_at(row, column)?, SHAPE.digit(digit + 1)?))
}
