//! N, then N² numbers or dots, however they are spread over lines.

use super::error::{miscount, uneven_row};
use super::marks::{self, Mark};
use super::row::Row;
use super::scan::Scan;
use super::{ReadError, Record, grid};
use crate::Shape;

/// A line that holds one number: a size, or else a puzzle's number or a count.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub line: usize,
    pub side: usize,
}

impl Size {
    pub fn of(row: &Row) -> Option<Self> {
        let text = row.text.trim_any(" \"");
        let text = text.before("\t").unwrap_or(text);
        // Nine figures are a row.
        let is_size = text.len() < 9 && (text == "0" || !text.begins("0"));
        Some(Self { line: row.line, side: text.number().filter(|_| is_size)? })
    }

    /// Whether `first`, the row below the number, makes it a size. Only cells set apart from each other do.
    pub fn governs(self, first: &Row) -> bool {
        let is_date = matches!(self.side, 1900..2100 | 19_000_000..21_000_000);
        let cells = marks::by_word(&first.text);
        let is_apart = marks::is_apart(&first.text);
        let has_empty_fields = [",,", ";;", "\t\t"].iter().any(|pair| first.text.has(pair));
        match self.side {
            _ if cells.is_empty() || has_empty_fields || first.text.begins_any(",;") => false,
            0 => is_apart,
            1..4 => is_apart && cells.len() <= self.side.pow(2) && cells.iter().all(|mark| mark.suits(self.side)),
            _ => is_apart && !is_date,
        }
    }

    pub fn shape(self) -> Result<Shape, ReadError> {
        Shape::new(self.side).map_err(|error| ReadError::at(self.line, error.to_string()))
    }
}

/// A size-first puzzle being read.
#[derive(Debug)]
pub struct SizeFirst {
    line: usize,
    shape: Shape,
    rows: Vec<Row>,
    /// How many cells each of `rows` holds.
    widths: Vec<usize>,
    marks: Vec<Mark>,
}

impl SizeFirst {
    pub fn new(size: Size) -> Result<Self, ReadError> {
        Ok(Self { line: size.line, shape: size.shape()?, rows: Vec::new(), widths: Vec::new(), marks: Vec::new() })
    }

    /// Whether a lone number is the next size rather than a cell: the rows so far are wider than that.
    pub fn ends_at_a_lone_number(&self) -> bool {
        self.widths.len() > 1 && self.widths.iter().all(|&width| width > 1) && self.missing() > 1
    }

    /// Whether a line of text still holds the last cells, with a remark after them.
    pub fn is_finished_by(&self, text: &str) -> bool {
        let cells = marks::words(text).map(Mark::of_word).take_while(|mark| !matches!(mark, Mark::Other(_)));
        cells.count() >= self.missing()
    }

    /// Adds a row, and returns whether the board is full.
    pub fn push(&mut self, row: Row) -> bool {
        let cells = marks::by_word(&row.text);
        let side = self.shape.side();
        let is_rule = row.is_faint && (cells.len() != side || !cells.iter().all(|mark| mark.is_blank()));
        if !is_rule {
            self.marks.extend(cells.iter().take(self.missing()));
        }
        if !is_rule || self.rows.len() < 3 * side {
            self.widths.push(if is_rule { 0 } else { cells.len() });
            self.rows.push(row);
        }
        self.missing() == 0
    }

    pub fn finish(self) -> Record {
        let (side, written) = (self.shape.side(), self.widths.iter().sum::<usize>());
        // As a table it may have empty cells, and its borders may show other boxes.
        if let Some(puzzle) = grid::read(&self.rows).filter(|puzzle| puzzle.givens().shape().side() == side) {
            return Ok(puzzle);
        }
        let rows: Vec<_> = self.rows.iter().zip(&self.widths).filter(|(_, width)| **width > 0).collect();
        let is_in_rows = rows.iter().filter(|(_, width)| **width == side).count() * 2 > rows.len();
        let uneven = rows.iter().position(|(_, width)| **width != side);
        let adds_up = written == self.shape.cell_count() || self.missing() == 0 && uneven == Some(side - 1);
        if let Some(index) = uneven.filter(|_| is_in_rows && !adds_up) {
            return Err(ReadError::at(rows[index].0.line, uneven_row(index, *rows[index].1, side)));
        }
        let is_wider = rows.len() > 1 && rows.iter().all(|(_, width)| **width > side && *width == rows[0].1);
        if self.missing() > 0 || is_wider && !adds_up {
            let board = format!("the size is {side}, but the board");
            let cause = match self.missing() {
                0 => format!("{board} has rows of {} cells", rows[0].1),
                _ => miscount(&board, written, "cell", self.shape.cell_count()),
            };
            return Err(ReadError::at(self.line, cause));
        }
        marks::resolve(&self.marks, self.shape, &|index| {
            let mut seen = 0;
            let holder = rows.iter().find(|(_, width)| {
                seen += **width;
                seen > index
            });
            holder.map_or(self.line, |(row, _)| row.line)
        })
    }

    fn missing(&self) -> usize {
        self.shape.cell_count() - self.marks.len()
    }
}
