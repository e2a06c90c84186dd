//! Gathers rows, and decides where one grid ends and the next begins.

use super::table::Table;
use super::{labels, likeliest, read};
use crate::Shape;
use crate::format::marks::{self, Mark};
use crate::format::row::Row;
use crate::format::{Puzzle, ReadError, Record, one_line};

/// Room for the largest grid with a rule between its rows and a few captions.
const MOST_ROWS: usize = 2 * Shape::MAX_SIDE + 12;
/// No row is written in more single characters than 1 to 9 and A to Z.
const WIDEST_IN_CHARACTERS: usize = 35;

/// What some rows turned out to be.
pub enum Finding {
    Record(Record),
    /// Too little to be sure that a puzzle was meant: a date, a checksum, the empty rows at the end of a sheet.
    Scrap(Record),
    /// A grid beyond the largest side, after which reading on would only repeat the fault.
    Oversize(ReadError),
}

#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    gap: bool,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a line that may be a whole small board has no larger grid to belong to.
    pub fn admits_small_boards(&self) -> bool {
        let is_no_row =
            |row: &Row| row.is_faint || row.text.len() < 9 || one_line::small(&row.text, row.line).is_some();
        self.rows.iter().rev().take(2).all(is_no_row)
    }

    pub fn push(&mut self, mut row: Row, found: &mut Vec<Finding>) {
        row.follows_gap = std::mem::replace(&mut self.gap, row.is_faint);
        self.rows.push(row);
        while self.rows.len() >= 2 * MOST_ROWS {
            let (used, finding) = first_finding(&self.rows, Ending::Overflow).unwrap_or((MOST_ROWS, None));
            self.rows.drain(..used);
            found.extend(finding);
        }
    }

    pub fn border(&mut self) {
        self.gap = true;
    }

    /// A blank line, which may part two grids or two bands of one.
    pub fn pause(&mut self, found: &mut Vec<Finding>) {
        self.gap = true;
        self.settle(Ending::Pause, found);
    }

    /// No more rows belong with these.
    pub fn end(&mut self, found: &mut Vec<Finding>) {
        self.settle(Ending::End, found);
    }

    /// Whether the rows so far make a whole puzzle.
    pub fn is_complete(&self) -> bool {
        read(&self.rows).is_some()
    }

    fn settle(&mut self, ending: Ending, found: &mut Vec<Finding>) {
        while let Some((used, finding)) = first_finding(&self.rows, ending) {
            self.rows.drain(..used);
            found.extend(finding);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Pause,
    End,
    Overflow,
}

/// What the first rows are, and how many those are. `None` if there are none, or the rest may be still to come.
fn first_finding(rows: &[Row], ending: Ending) -> Option<(usize, Option<Finding>)> {
    let good = |used, puzzle| Some((used, Some(Finding::Record(Ok(puzzle)))));
    let first = rows.first()?;
    // Under what may be a heading and a gap, the last row may be still to come.
    let may_grow = |puzzle: &Puzzle| {
        let is_spaced = rows.len() > 2 && rows[1].follows_gap && rows[2].follows_gap;
        ending == Ending::Pause && is_spaced && puzzle.line() == first.line && labels::is_heading(first)
    };
    if let Some(puzzle) = (rows.len() <= MOST_ROWS).then(|| read(rows)).flatten() {
        return (!may_grow(&puzzle)).then(|| (rows.len(), Some(sound(puzzle, rows))));
    }
    let Some(start) = rows.iter().position(|row| !row.is_faint) else {
        return (ending != Ending::Pause || rows.len() > Shape::MAX_SIDE).then_some((rows.len(), None));
    };
    if let Some((used, puzzle)) = wrapped(&rows[start..]) {
        return good(start + used, puzzle);
    }
    // The quick way through a long run of grids with nothing between them.
    let side = cells_of(first).len();
    if ending == Ending::Overflow
        && side >= 4
        && !rows[1..].iter().any(|row| row.follows_gap)
        && let Some(puzzle) = rows.get(..side).and_then(read)
    {
        return good(side, puzzle);
    }
    let table = likeliest(&rows[..rows.len().min(start + MOST_ROWS)]);
    let small = |row: &Row| one_line::small(&row.text, row.line);
    // A few nearly empty lines are small boards. Many are a large one that lacks a row.
    let is_few = rows.iter().filter(|row| !row.is_faint).count() < 4;
    if is_few && ending != Ending::Pause && rows.iter().all(|row| row.is_faint || small(row).is_some()) {
        return good(start + 1, small(&rows[start])?.0);
    }
    if let Some(finding) = overlong(&rows[start..], &table) {
        return Some((if matches!(finding, Finding::Oversize(_)) { rows.len() } else { start + 1 }, Some(finding)));
    }
    let used = first_grid_length(rows, &table, ending)?;
    Some((used, judge(&rows[..used])))
}

/// The cells of one line, cut without help from its neighbours.
pub fn cells_of(row: &Row) -> Vec<Mark> {
    if marks::is_apart(&row.text) { marks::by_word(&row.text) } else { marks::by_char(&row.text) }
}

/// A one-line puzzle that a mail program or a narrow window broke into several lines.
fn wrapped(rows: &[Row]) -> Option<(usize, Puzzle)> {
    let first = cells_of(&rows[0]).len();
    let is_table = || rows.len() >= 9 && rows[..9].iter().all(|row| cells_of(row).len() == first);
    if first < 12 || is_table() {
        return None;
    }
    let (mut cells, mut narrowest) = (Vec::new(), usize::MAX);
    for (index, row) in rows.iter().enumerate() {
        let more = cells_of(row);
        cells.extend(&more);
        let ends_short = index + 1 == rows.len() && more.len() < first;
        let shape = marks::shape_holding(cells.len()).filter(|shape| index > 0 && narrowest > shape.side() + 1);
        let shape = shape.filter(|shape| [9, 16, 25].contains(&shape.side()) || shape.side() > 9 && ends_short);
        if let Some(Ok(puzzle)) = shape.map(|shape| marks::resolve(&cells, shape, &|_| rows[0].line)) {
            return Some((index + 1, puzzle));
        }
        narrowest = narrowest.min(more.len());
        if narrowest < 12 || cells.len() > Shape::MAX_SIDE.pow(2) {
            break;
        }
    }
    None
}

/// The fault of a first row that is too long to be one: a damaged one-line puzzle, or a board beyond the limit.
fn overlong(rows: &[Row], table: &Table) -> Option<Finding> {
    let (row, cells) = (&rows[0], cells_of(&rows[0]));
    let is_unbroken = marks::words(&row.text).count() * 4 < cells.len();
    if cells.len() <= if is_unbroken { WIDEST_IN_CHARACTERS } else { Shape::MAX_SIDE }
        || cells.len() <= table.side + 2 && table.side <= WIDEST_IN_CHARACTERS
    {
        return None;
    }
    let even = table.lines.iter().filter(|line| line.marks.len() == table.side).count();
    if let Err(error) = Shape::new(table.side.max(1)) {
        if even > Shape::MAX_SIDE && (!is_unbroken || even == table.side) {
            return Some(Finding::Oversize(ReadError::at(row.line, error.to_string())));
        }
    } else if !is_unbroken && even > 2 && cells.len() <= table.side + 2 {
        return None;
    }
    let error = one_line::fault(&cells, row.line);
    let letters = cells.iter().filter(|mark| mark.is_letter()).count();
    let is_checksum = letters * 5 > cells.len() && !cells.iter().any(|mark| matches!(mark, Mark::Blank('.')));
    Some(if is_checksum || labels::is_heading(row) { Finding::Scrap(Err(error)) } else { Finding::Record(Err(error)) })
}

/// How many of `rows` belong to the first grid, sound or not.
fn first_grid_length(rows: &[Row], table: &Table, ending: Ending) -> Option<usize> {
    let (side, lines) = (table.side, &table.lines);
    let gaps: Vec<usize> = (1..lines.len()).filter(|&index| rows[lines[index].row].follows_gap).collect();
    let length = |count: usize| {
        Some(lines.get(count).map_or_else(|| lines.last().map_or(1, |line| line.row + 1), |line| line.row))
    };
    let captions = lines.iter().take_while(|line| table.is_caption(line, rows)).count();
    if let Some(&gap) = gaps.first()
        && lines[..gap].iter().all(|line| line.marks.len().abs_diff(side) > 2)
    {
        return length(gap);
    }
    if lines.len() <= side + 1 && rows.len() <= MOST_ROWS {
        let is_short = lines.len() < side + captions.min(1) && lines.len() != side || side < 4;
        return (ending != Ending::Pause || !is_short || lines.len() > Shape::MAX_SIDE).then_some(rows.len());
    }
    if let Some(&count) = [side + captions, side].iter().find(|count| gaps.contains(count)) {
        return length(count);
    }
    // Grids with nothing between them can be told apart only by counting.
    let run = gaps.first().copied().unwrap_or_else(|| lines.len() + rows.len() - length(lines.len()).unwrap_or(0));
    let is_endless = gaps.is_empty() && ending == Ending::Overflow;
    let has_band =
        |index: usize| gaps.contains(&index) == (!index.is_multiple_of(side) && (index % side).is_multiple_of(run));
    let is_banded = run < side && (1..2 * side).all(has_band);
    if side >= 4 && (is_endless || is_banded || run > side && run.is_multiple_of(side)) {
        return length(side);
    }
    gaps.iter().min_by_key(|gap| gap.abs_diff(side)).map_or(Some(rows.len()), |&gap| length(gap))
}

fn sound(puzzle: Puzzle, rows: &[Row]) -> Finding {
    if rows.iter().all(|row| row.is_faint) { Finding::Scrap(Ok(puzzle)) } else { Finding::Record(Ok(puzzle)) }
}

/// The puzzle in `rows`, or else their fault.
fn judge(rows: &[Row]) -> Option<Finding> {
    if let Some(puzzle) = read(rows) {
        return Some(sound(puzzle, rows));
    }
    let table = likeliest(rows);
    let solid: Vec<_> = table.lines.iter().filter(|line| !rows[line.row].is_faint).collect();
    let error = match solid[..] {
        [] => return None,
        [line] if !matches!(line.marks.len(), 0..=9 | 12 | 16 | 25) => {
            one_line::fault(&line.marks, rows[line.row].line)
        }
        _ => table.puzzle(rows).err()?,
    };
    let plain = solid.iter().filter(|line| !rows[line.row].had_prose && !labels::is_heading(&rows[line.row]));
    let has_long_row =
        plain.clone().any(|line| line.marks.len() >= 9 && !line.marks.iter().any(|mark| mark.is_letter()));
    let wide = solid.iter().filter(|line| line.marks.len() >= 4 && line.marks.len() == table.side).count();
    let was_meant = has_long_row || wide >= 4 || wide == 3 && plain.count() >= 3;
    Some(if was_meant { Finding::Record(Err(error)) } else { Finding::Scrap(Err(error)) })
}
