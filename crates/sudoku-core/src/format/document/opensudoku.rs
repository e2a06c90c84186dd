//! The `data` of a game in an OpenSudoku file.

use crate::format::clean::clean;
use crate::format::error::miscount;
use crate::format::marks::{self, Mark};
use crate::format::scan::Scan;
use crate::format::{ReadError, Record};
use crate::{DigitSet, Shape};

const SHAPE: Shape = Shape::CLASSIC;

/// Either 81 digits, or a version and then `value|notes|editable|` for each cell.
pub fn game(data: &str, line: usize) -> Record {
    let data = clean(data);
    let (cells, notes) = match data.trimmed().after("version:") {
        Some(saved) => progress(saved.trimmed()).ok_or_else(|| ReadError::at(line, "the saved game is damaged"))?,
        None => (marks::by_char(&data), Vec::new()),
    };
    if cells.len() != SHAPE.cell_count() {
        return Err(ReadError::at(line, miscount("the game", cells.len(), "cell", SHAPE.cell_count())));
    }
    let mut puzzle = marks::resolve(&cells, SHAPE, &|_| line)?;
    puzzle.set_notes(notes, false);
    Ok(puzzle)
}

fn progress(saved: &str) -> Option<(Vec<Mark>, Vec<DigitSet>)> {
    let (version, cells) = saved.cut(" ")?;
    let fields: Vec<&str> = cells.trimmed().trim_end_any("|").parts("|").collect();
    let cell = |fields: &[&str]| {
        let &[value, notes, editable] = fields else { return None };
        let mark = match (u8::try_from(value.number()?).ok()?, editable) {
            (value @ 1.., "1") => Mark::Entry(value),
            (value, "0" | "1") => Mark::Number(value.into()),
            _ => return None,
        };
        // The first version lists the digits, and later ones give a bit set.
        let listed = || notes.parts(",").filter_map(|digit| SHAPE.digit(digit.number()?)).collect();
        Some((mark, if version == "1" { listed() } else { DigitSet::from_bits(notes.number().unwrap_or(0) as u64) }))
    };
    fields.chunks(3).map(cell).collect()
}
