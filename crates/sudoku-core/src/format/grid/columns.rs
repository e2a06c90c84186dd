//! Grids whose blanks are spaces, so that only its position tells a symbol's cell.

use crate::Shape;
use crate::format::marks::{self, Cells, Mark, is_separator};
use crate::format::row::{Row, most};
use crate::format::scan::Scan;

/// A symbol's place: the bars to its left, its distance from the last of them, and from the line's start.
#[derive(Clone, Copy)]
struct Place {
    bars: usize,
    offset: usize,
    column: usize,
}

/// Wider lines are not laid out by position.
const WIDEST: usize = 8 * Shape::MAX_SIDE;

pub fn by_position(rows: &[Row]) -> Option<Cells> {
    let solid = || rows.iter().filter(|row| !row.is_faint);
    let is_laid_out = |row: &Row| row.text.len() <= WIDEST && !row.text.has_any("._-*\t,;");
    let has_bars = most(rows, &|text| text.has("|"));
    let is_row = |row: &Row| is_laid_out(row) && row.text.has("|") == has_bars;
    let side = rows.iter().filter(|row| is_row(row)).count();
    let has_cell_bars = most(rows, &|text| text.count_any("|") > side);
    if side < 4 || has_cell_bars || !solid().all(is_laid_out) || !most(rows, &|text| marks::by_word(text).len() < side)
    {
        return None;
    }
    let in_numbers = side > 9 && !solid().any(|row| row.text.has_such(char::is_alphabetic));
    let symbols: Vec<_> =
        rows.iter().map(|row| if is_row(row) { symbols(&row.text, in_numbers) } else { Vec::new() }).collect();
    let count = symbols.iter().map(Vec::len).sum::<usize>();
    let has_written_blanks = !symbols.iter().flatten().any(|(_, mark)| mark.is_letter())
        && solid().any(|row| {
            marks::words(&row.text).any(|word| word.has_any("xXoO?") || !in_numbers && word.has("0") || word == "0")
        });
    // A full grid that lost a cell or two is a fault, not a puzzle.
    if has_written_blanks || count + side > side * side {
        return None;
    }
    let places: Vec<Place> = symbols.iter().flatten().map(|&(place, _)| place).collect();
    let solid_count = solid().filter(|row| is_row(row)).count();
    let (side, slot) =
        [side, solid_count].into_iter().find_map(|side| Some((side, layout(&places, side, has_bars)?)))?;
    let cells = rows.iter().zip(&symbols).map(|(row, symbols)| {
        let mut cells = vec![Mark::Empty; if is_row(row) { side } else { 0 }];
        for &(place, mark) in symbols {
            *cells.get_mut(slot(place))? = mark;
        }
        Some(cells)
    });
    cells.collect()
}

/// Each symbol with its place. A number's place is that of its last figure.
fn symbols(text: &str, in_numbers: bool) -> Vec<(Place, Mark)> {
    let mut found: Vec<(Place, Mark)> = Vec::new();
    let (mut bars, mut start) = (0, 0);
    for (column, c) in text.chars().enumerate() {
        if c == '|' {
            bars += usize::from(column > start || bars == 0);
            start = column + 1;
        } else if !is_separator(c) {
            let mut mark = Mark::of_char(c);
            if let (Some(&(before, Mark::Number(tens @ ..10))), Mark::Number(units)) = (found.last(), mark)
                && in_numbers
                && before.column + 1 == column
            {
                found.pop();
                mark = Mark::Number(tens * 10 + units);
            }
            found.push((Place { bars, offset: column - start, column }, mark));
        }
    }
    found
}

/// The different values that `key` takes, in order.
fn distinct(places: &[Place], key: fn(&Place) -> usize) -> Vec<usize> {
    let mut is_used = [false; WIDEST];
    places.iter().for_each(|place| is_used[key(place)] = true);
    (0..WIDEST).filter(|&value| is_used[value]).collect()
}

/// How places map to the `side` columns, if the symbols leave no doubt.
fn layout(places: &[Place], side: usize, has_bars: bool) -> Option<Box<dyn Fn(Place) -> usize>> {
    let rank = |values: &[usize], value| values.iter().take_while(|&&other| other < value).count();
    let columns = distinct(places, |place| place.column);
    if columns.len() == side {
        return Some(Box::new(move |place| rank(&columns, place.column)));
    }
    // A column is empty. Between bars, the other boxes show where it is.
    if has_bars {
        let (boxes, offsets) = (distinct(places, |place| place.bars), distinct(places, |place| place.offset));
        let slot = move |place: Place, boxes: &[usize], offsets: &[usize]| {
            rank(boxes, place.bars) * offsets.len() + rank(offsets, place.offset)
        };
        return (boxes.len() * offsets.len() == side)
            .then(|| Box::new(move |place| slot(place, &boxes, &offsets)) as _);
    }
    let (&first, &last) = (columns.first()?, columns.last()?);
    let pitch = (1..=4).rfind(|pitch| columns.iter().all(|column| (column - first) % pitch == 0))?;
    let origin = if last - first == (side - 1) * pitch { first } else { first % pitch };
    (columns.len() * 3 >= side * 2).then(|| Box::new(move |place: Place| (place.column - origin) / pitch) as _)
}
