//! All the cells of a board in one run, as characters or as separated numbers.

use crate::format::clean::LONG_DASH;
use crate::format::error::miscount;
use crate::format::marks::{self, Mark};
use crate::format::row::is_cell_char;
use crate::format::scan::Scan;
use crate::format::{Puzzle, ReadError, Record};
use crate::{Grid, Shape};

const CLASSIC_CELLS: usize = Shape::CLASSIC.cell_count();
/// The cells of a 4×4 board. Shorter lines are rows, never boards.
const FEWEST_CELLS: usize = 16;
/// No row is written in more single characters than 1 to 9 and A to Z.
const LONGEST_UNBROKEN_ROW: usize = 35;

/// The common case at full speed: 81 digits and dots.
#[inline]
pub fn classic(bytes: &[u8; CLASSIC_CELLS]) -> Option<Grid> {
    // Any other byte gives a value above 9, which the grid refuses.
    let mut values = [0; CLASSIC_CELLS];
    for (value, &byte) in values.iter_mut().zip(bytes) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    Grid::from_values(Shape::CLASSIC, &values).ok()
}

/// The puzzles that are fields of a line, beside a hash, a rating, a name or their solutions.
pub fn among_fields(text: &str, line: usize, may_be_small: bool) -> Vec<Record> {
    let runs = text.parts(&marks::SEPARATORS.swap("+", "#"));
    let lists = text.parts(" \t\"").filter(|field| field.has(","));
    let mut records: Vec<Record> = runs.filter_map(|run| unbroken(run, line, may_be_small)).collect();
    if records.is_empty() {
        records
            .extend(lists.filter(|list| list.len() < text.trimmed().len()).filter_map(|list| flat(list, line)).map(Ok));
    }
    let is_open = |record: &Record| record.as_ref().is_ok_and(|puzzle| !puzzle.is_full());
    if records.iter().any(is_open) {
        records.retain(is_open);
    } else if records.iter().all(Result::is_err) {
        // It may be the first part of a wrapped line.
        records.clear();
    } else {
        // A solution must not stand in for the damaged puzzle beside it.
        records = vec![records.swap_remove(records.iter().position(Result::is_err).unwrap_or(0))];
    }
    records
}

/// The 9×9 puzzles of a long list that lost its line ends, and the faults among them. Empty if it is no such list.
pub fn crowd(text: &str, line: usize) -> Vec<Record> {
    let runs = marks::words(text).filter(|run| (LONGEST_UNBROKEN_ROW..2 * CLASSIC_CELLS).contains(&run.len()));
    runs.filter_map(|run| unbroken(run, line, false)).collect()
}

/// Whether `text` is a line of dashes or the like, which is no empty board whatever its length.
fn is_rule(text: &str) -> bool {
    !text.has_such(|c: char| c.is_ascii_alphanumeric() || c == '.')
}

fn unbroken(run: &str, line: usize, may_be_small: bool) -> Option<Record> {
    if run.len() < FEWEST_CELLS || is_rule(run) {
        return None;
    }
    if let Some(givens) = run.as_bytes().try_into().ok().and_then(classic) {
        return Some(Ok(Puzzle::new(givens, line)));
    }
    // Markdown's emphasis, or the end of a sentence.
    let inner = run.after("**").and_then(|run| run.before("**"));
    let inner = inner
        .or_else(|| run.before("?"))
        .or_else(|| run.before(".").filter(|cells| marks::is_number(cells) && cells.has("0")));
    let cells = with_entries(run);
    let puzzle = candidate_string(run, line)
        .or_else(|| large(&cells, line))
        .or_else(|| large(&marks::by_char(inner?), line))
        .or_else(|| large(&marks::by_char(&run.has(LONG_DASH).then(|| run.swap(LONG_DASH, "--"))?), line))
        .or_else(|| small(run, line).filter(|(_, is_certain)| may_be_small && *is_certain).map(|(puzzle, _)| puzzle));
    let is_near_miss = || cells.len() > LONGEST_UNBROKEN_ROW && run.count_such(is_cell_char) * 10 > cells.len() * 9;
    puzzle.map(Ok).or_else(|| is_near_miss().then(|| Err(fault(&cells, line))))
}

/// The cells of a run in which `+5` is a player's entry, unless the plus signs only part its rows.
pub(super) fn with_entries(run: &str) -> Vec<Mark> {
    let mut lengths = run.parts("+").map(str::len);
    let first = lengths.next();
    if lengths.all(|length| Some(length) == first) {
        return marks::by_char(run);
    }
    let previous = std::iter::once(' ').chain(run.chars());
    let cells = run.chars().zip(previous).filter(|&(c, _)| c != '+');
    cells
        .map(|(c, previous)| match (previous, c) {
            ('+', '1'..='9') => Mark::Entry(c as u8 - b'0'),
            _ => Mark::of_char(c),
        })
        .collect()
}

/// 729 characters: for each cell of a 9×9 board, each digit or a blank in its place.
fn candidate_string(run: &str, line: usize) -> Option<Puzzle> {
    let side = Shape::CLASSIC.side();
    let cell = |places: &[u8]| {
        places.iter().zip(1..).try_fold(0, |listed, (&byte, digit)| match byte {
            b'.' | b'0' => Some(listed),
            _ => (u32::from(byte) == u32::from(b'0') + digit).then_some(listed * 10 + digit),
        })
    };
    let cells = (run.len() == CLASSIC_CELLS * side).then(|| run.as_bytes().chunks(side))?;
    let cells = cells.map(|places| cell(places).filter(|&listed| listed > 0).map(Mark::Number));
    large(&cells.collect::<Option<Vec<_>>>()?, line)
}

/// The board of 9×9 or more that `cells` fill.
fn large(cells: &[Mark], line: usize) -> Option<Puzzle> {
    let shape = marks::shape_holding(cells.len()).filter(|_| cells.len() >= CLASSIC_CELLS)?;
    marks::resolve(cells, shape, &|_| line).ok()
}

/// The ways to cut a line of cells, the most exact first.
fn cuts(text: &str) -> impl Iterator<Item = Vec<Mark>> {
    let fields = [",", "\t", ";"].into_iter().filter(|&delimiter| text.has(delimiter));
    let is_numbers = marks::words(text).all(|word| word.len() <= 2);
    let spaced = text.chars().map(|c| if c == ' ' { Mark::Empty } else { Mark::of_char(c) });
    let has_blanks = text.has_any(".0-_*xX");
    std::iter::once_with(|| marks::by_word(text))
        .chain(fields.map(|delimiter| marks::by_field(text, delimiter)))
        .chain((!is_numbers).then(|| marks::by_char(text)))
        .chain((!has_blanks && text.has("  ") && text.len() == CLASSIC_CELLS).then(|| spaced.collect()))
}

/// The board of 9×9 or more on a line of cells with separators, perhaps after its size.
pub fn flat(text: &str, line: usize) -> Option<Puzzle> {
    if text.len() < CLASSIC_CELLS || is_rule(text) {
        return None;
    }
    cuts(text).find_map(|cells| large(&cells, line).or_else(|| large(after_size(&cells, text)?, line)))
}

/// The cells after a leading size, in a line that parts them with spaces alone.
fn after_size<'a>(cells: &'a [Mark], text: &str) -> Option<&'a [Mark]> {
    let (size, cells) = cells.split_first().filter(|_| !text.has(","))?;
    let is_apart = marks::words(text).next()?.len() <= 2;
    (is_apart && *size == Mark::Number(cells.len().isqrt() as u32)).then_some(cells)
}

/// The board from 4×4 to 8×8 on a line, and whether the line cannot be a row of a larger board instead.
pub fn small(text: &str, line: usize) -> Option<(Puzzle, bool)> {
    if !(FEWEST_CELLS..8 * CLASSIC_CELLS).contains(&text.len()) || is_rule(text) {
        return None;
    }
    cuts(text).find_map(|all| {
        let cells = after_size(&all, text).filter(|cells| marks::shape_holding(cells.len()).is_some()).unwrap_or(&all);
        let shape =
            marks::shape_holding(cells.len()).filter(|_| (FEWEST_CELLS..CLASSIC_CELLS).contains(&cells.len()))?;
        let is_plain = |mark: &Mark| !mark.is_letter() && !matches!(mark, Mark::Number(10..));
        let puzzle = marks::resolve(cells, shape, &|_| line).ok().filter(|_| cells.iter().all(is_plain))?;
        let digits = puzzle.givens().filled().map(|(_, digit)| digit);
        let repeats = digits.clone().collect::<crate::DigitSet>().len() < digits.count();
        let is_too_long_for_a_row = cells.len() > LONGEST_UNBROKEN_ROW && marks::words(text).count() == 1;
        // Between box lines, a repeat may be a clash in one row.
        Some((puzzle, repeats && !text.has(" | ") || is_too_long_for_a_row))
    })
}

/// Why `cells`, all on one line, are not a board.
pub fn fault(cells: &[Mark], line: usize) -> ReadError {
    let count = cells.len();
    let shape = marks::shape_holding(count).filter(|_| count >= FEWEST_CELLS);
    if let Some(Err(error)) = shape.map(|shape| marks::resolve(cells, shape, &|_| line)) {
        return error;
    }
    let nearest = (count + count.isqrt()).isqrt();
    if let Err(error) = Shape::new(nearest.max(1)) {
        return ReadError::at(line, error.to_string());
    }
    let is_classic = count < 2 * CLASSIC_CELLS && cells.iter().all(|mark| !matches!(mark, Mark::Number(10..)));
    let is_near = count.abs_diff(nearest.pow(2)) == 1 && nearest >= 4 && cells.iter().all(|mark| mark.suits(nearest));
    let expected = if is_classic && !is_near { CLASSIC_CELLS } else { nearest.pow(2) };
    ReadError::at(line, miscount("the puzzle", count, "cell", expected))
}
