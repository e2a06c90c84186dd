//! Grids whose blanks are spaces, so that only its position tells a symbol's cell.

use super::{Cells, most};
use crate::Shape;
use crate::format::cells::{Mark, split};
use crate::format::records::Row;

/// Wider lines are not laid out by position.
const WIDEST: usize = 8 * Shape::MAX_SIDE;

/// Something written in a row, and where. A number is where its last figure is.
#[derive(Clone, Copy)]
struct Symbol {
    mark: Mark,
    /// The distance from the line's start.
    position: usize,
    /// How many bars are to its left.
    bars: usize,
    /// The distance from the last of them.
    offset: usize,
}

pub fn by_position(rows: &[Row]) -> Option<Cells> {
    let solid = || rows.iter().filter(|row| !row.may_be_rule);
    let is_laid_out = |row: &Row| row.text.len() <= WIDEST && !row.text.contains(['.', '_', '-', '*', '\t', ',', ';']);
    let has_bars = most(rows, |text| text.contains('|'));
    let is_row = |row: &Row| is_laid_out(row) && row.text.contains('|') == has_bars;
    let side = rows.iter().filter(|row| is_row(row)).count();
    let has_cell_bars = most(rows, |text| text.matches('|').count() > side);
    if side < 4 || has_cell_bars || !solid().all(is_laid_out) || !most(rows, |text| split::words(text).count() < side) {
        return None;
    }

    let has_long_numbers = side > 9 && !solid().any(|row| row.text.contains(char::is_alphabetic));
    let symbols_by_row: Vec<Option<Vec<Symbol>>> =
        rows.iter().map(|row| is_row(row).then(|| symbols(&row.text, has_long_numbers))).collect();
    let all: Vec<Symbol> = symbols_by_row.iter().flatten().flatten().copied().collect();
    let is_blank =
        |word: &str| word == "0" || word.contains(['x', 'X', 'o', 'O', '?']) || !has_long_numbers && word.contains('0');
    let has_written_blanks =
        !all.iter().any(|symbol| symbol.mark.is_letter()) && solid().any(|row| split::words(&row.text).any(is_blank));
    // A full grid that lost a cell or two is a fault, not a puzzle.
    if has_written_blanks || all.len() + side > side * side {
        return None;
    }

    // A row with nothing in it may be a row of blanks or a spacer.
    let sides = [side, solid().filter(|row| is_row(row)).count()];
    let (side, layout) = sides.into_iter().find_map(|side| Some((side, Layout::of(&all, side, has_bars)?)))?;
    let place = |symbols: &Option<Vec<Symbol>>| {
        let Some(symbols) = symbols else { return Some(Vec::new()) };
        let mut marks = vec![Mark::Empty; side];
        for symbol in symbols {
            *marks.get_mut(layout.column(symbol)?)? = symbol.mark;
        }
        Some(marks)
    };
    symbols_by_row.iter().map(place).collect()
}

fn symbols(text: &str, has_long_numbers: bool) -> Vec<Symbol> {
    let mut found: Vec<Symbol> = Vec::new();
    let mut bars = 0;
    let mut box_start = 0;
    for (position, c) in text.chars().enumerate() {
        if c == '|' {
            // Two bars together are one thick line.
            bars += usize::from(position > box_start || bars == 0);
            box_start = position + 1;
        } else if !split::is_separator(c) {
            let mut mark = Mark::of_char(c);
            if has_long_numbers
                && let Some(before) = found.last().filter(|before| before.position + 1 == position)
                && let (Mark::Number(tens @ ..10), Mark::Number(units)) = (before.mark, mark)
            {
                found.pop();
                mark = Mark::Number(tens * 10 + units);
            }
            found.push(Symbol { mark, position, bars, offset: position - box_start });
        }
    }
    found
}

/// How positions in a line map to the board's columns.
enum Layout {
    /// Every column has a symbol somewhere, at these positions.
    Positions(Vec<usize>),
    /// A column is empty, but the other boxes show where it is.
    Boxes { bars: Vec<usize>, offsets: Vec<usize> },
    /// A column is empty, but the others are evenly spaced.
    Even { origin: usize, pitch: usize },
}

impl Layout {
    /// The layout of `side` columns, if the symbols leave no doubt.
    fn of(symbols: &[Symbol], side: usize, has_bars: bool) -> Option<Self> {
        let positions = distinct(symbols, |symbol| symbol.position);
        if positions.len() == side {
            return Some(Self::Positions(positions));
        }
        if has_bars {
            let bars = distinct(symbols, |symbol| symbol.bars);
            let offsets = distinct(symbols, |symbol| symbol.offset);
            return (bars.len() * offsets.len() == side).then_some(Self::Boxes { bars, offsets });
        }
        let (&first, &last) = (positions.first()?, positions.last()?);
        let pitch = (1..=4).rfind(|pitch| positions.iter().all(|position| (position - first) % pitch == 0))?;
        let origin = if last - first == side.checked_sub(1)? * pitch { first } else { first % pitch };
        (positions.len() * 3 >= side * 2).then_some(Self::Even { origin, pitch })
    }

    fn column(&self, symbol: &Symbol) -> Option<usize> {
        let rank = |values: &[usize], value| values.binary_search(&value).ok();
        match self {
            Self::Positions(positions) => rank(positions, symbol.position),
            Self::Boxes { bars, offsets } => {
                Some(rank(bars, symbol.bars)? * offsets.len() + rank(offsets, symbol.offset)?)
            }
            Self::Even { origin, pitch } => Some((symbol.position - origin) / pitch),
        }
    }
}

/// The different values that `key` takes, in order.
fn distinct(symbols: &[Symbol], key: fn(&Symbol) -> usize) -> Vec<usize> {
    let mut values: Vec<usize> = symbols.iter().map(key).collect();
    values.sort_unstable();
    values.dedup();
    values
}
