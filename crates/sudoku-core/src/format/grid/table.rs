//! Rows that have been cut into cells, and the square that is among them.

use super::labels;
use crate::Shape;
use crate::format::error::{miscount, uneven_row};
use crate::format::marks::{self, Cells, Mark};
use crate::format::row::Row;
use crate::format::scan::Scan;
use crate::format::{ReadError, Record};

/// A line with more cells than this is a record of its own, never a caption.
const LONGEST_CAPTION: usize = 40;

#[derive(Debug)]
pub struct Line {
    /// The index of its row.
    pub row: usize,
    pub marks: Vec<Mark>,
}

#[derive(Debug, Default)]
pub struct Table {
    /// The commonest number of cells in a row.
    pub side: usize,
    /// The rows that are not borders.
    pub lines: Vec<Line>,
}

impl Table {
    pub fn new(rows: &[Row], cells: Cells) -> Self {
        let solid = || cells.iter().zip(rows).filter(|(_, row)| !row.is_faint).map(|(marks, _)| marks);
        let side = match commonest(solid().map(Vec::len)) {
            0 => commonest(cells.iter().map(Vec::len)),
            side => side,
        };
        let mut blanks = Vec::new();
        for &mark in solid().flatten().filter(|mark| mark.is_blank()) {
            if !blanks.contains(&mark) {
                blanks.push(mark);
            }
        }
        // A line of dashes is a row of blanks only where it fits, and dashes are what the other rows use.
        let is_blank_row = |marks: &[Mark]| {
            marks.len() == side
                && marks.iter().all(|mark| mark.is_blank() && (blanks.is_empty() || blanks.contains(mark)))
        };
        let lines = cells.into_iter().enumerate().map(|(row, marks)| Line { row, marks });
        let lines =
            lines.filter(|line| !line.marks.is_empty() && (!rows[line.row].is_faint || is_blank_row(&line.marks)));
        Self { side, lines: lines.collect() }
    }

    /// How many cells look right.
    pub fn score(&self) -> usize {
        let even = self.lines.iter().filter(|line| line.marks.len() == self.side);
        even.flat_map(|line| &line.marks).filter(|mark| mark.suits(self.side)).count()
    }

    pub fn puzzle(&self, rows: &[Row]) -> Record {
        let side = self.side;
        let first_line = self.lines.first().map_or(0, |line| rows[line.row].line);
        let shape = Shape::new(side).map_err(|error| ReadError::at(first_line, error.to_string()))?;
        let mut lines = self.without_captions(rows);
        let is_spare: Vec<bool> = lines.iter().map(|line| rows[line.row].is_faint).collect();
        if let Some(keep) = without_spares(&is_spare, side) {
            lines = keep.iter().map(|&index| lines[index]).collect();
        }
        if let Some((index, line)) = lines.iter().enumerate().find(|(_, line)| line.marks.len() != side) {
            return Err(ReadError::at(rows[line.row].line, uneven_row(index, line.marks.len(), side)));
        }
        if side == 1 {
            return Err(ReadError::at(first_line, "this is not a row of cells"));
        }
        if lines.len() != side {
            let grid = format!("the grid is {side} cells wide and");
            return Err(ReadError::at(first_line, miscount(&grid, lines.len(), "row", side)));
        }
        let cells: Vec<Mark> = lines.iter().flat_map(|line| &line.marks).copied().collect();
        let shape = drawn_boxes(&lines, rows).unwrap_or(shape);
        marks::resolve(&cells, shape, &|index| rows[lines[index / side].row].line)
    }

    /// Whether a line could be a heading, a date or a number above or below the grid.
    pub fn is_caption(&self, line: &Line, rows: &[Row]) -> bool {
        let row = &rows[line.row];
        let is_odd = line.marks.len() != self.side || !line.marks.iter().all(|mark| mark.suits(self.side));
        let is_size =
            line.marks[0] == Mark::Number(self.side as u32) && line.marks[1..].iter().all(|&mark| mark == Mark::Empty);
        is_size || labels::is_heading(row) || line.marks.len() <= LONGEST_CAPTION && (is_odd || row.had_prose)
    }

    /// The lines less any captions, as long as enough are left for a square.
    fn without_captions(&self, rows: &[Row]) -> Vec<&Line> {
        let mut lines: Vec<&Line> = self.lines.iter().collect();
        // From each end in turn: first what is plainly no row, then what may be a heading.
        for only_uneven in [true, true, false, false] {
            lines.reverse();
            while let Some(last) = lines.iter().rposition(|line| !rows[line.row].is_faint)
                && last >= self.side
                && self.is_caption(lines[last], rows)
                && !(only_uneven && lines[last].marks.len() == self.side)
            {
                lines.truncate(last);
            }
        }
        lines
    }
}

/// The commonest of `widths` above zero, and the larger of two that tie.
pub fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let widths: Vec<usize> = widths.filter(|&width| width > 0).collect();
    let count = |width| widths.iter().filter(|&&other| other == width).count();
    let majority = widths.get(widths.len() / 2).copied().filter(|&width| count(width) * 2 > widths.len());
    majority.or_else(|| widths.iter().copied().max_by_key(|&width| (count(width), width))).unwrap_or(0)
}

/// The indexes of `side` rows or columns, leaving out empty ones, if there is only one way to choose them.
pub fn without_spares(is_spare: &[bool], side: usize) -> Option<Vec<usize>> {
    let surplus = is_spare.len().checked_sub(side)?;
    let needed: Vec<usize> = (0..is_spare.len()).filter(|&index| !is_spare[index]).collect();
    let (&first, &last) = (needed.first()?, needed.last()?);
    if needed.len() == side {
        return Some(needed);
    }
    let (earliest, latest) = ((last + 1).saturating_sub(side), first.min(surplus));
    (earliest == latest).then(|| (earliest..earliest + side).collect())
}

/// The boxes that bars between columns and gaps between rows agree on.
fn drawn_boxes(lines: &[&Line], rows: &[Row]) -> Option<Shape> {
    let side = lines.len();
    let height = (1..side).find(|&index| rows[lines[index].row].follows_gap)?;
    let is_regular = (1..side).all(|index| rows[lines[index].row].follows_gap == (index % height == 0));
    let groups = |line: &&Line| rows[line.row].text.parts("|").filter(|group| !group.trimmed().is_empty()).count();
    let is_drawn =
        height > 1 && side.is_multiple_of(height) && is_regular && commonest(lines.iter().map(groups)) == height;
    Shape::with_boxes(height, side / height).ok().filter(|_| is_drawn)
}
