//! Gathers the rows under a line that gives the board's size, until they hold enough cells.

use super::Row;
use crate::Shape;
use crate::format::ReadError;
use crate::format::cells::{self, Mark, parse_number, split};

/// A line that holds one number: a size, or else a puzzle's number or a count.
#[derive(Clone, Debug)]
pub struct LoneNumber {
    pub value: usize,
    pub row: Row,
}

impl LoneNumber {
    pub fn of(row: &Row) -> Option<Self> {
        let text = row.text.trim_matches([' ', '"']);
        let text = text.strip_suffix('\t').unwrap_or(text);
        // Nine figures are a row, and so are figures that start with a blank.
        let is_row = text.len() >= 9 || text != "0" && text.starts_with('0');
        Some(Self { value: parse_number(text).filter(|_| !is_row)?, row: row.clone() })
    }

    /// Whether `first`, the row below the number, makes it a size. Only cells set apart from each other do.
    pub fn is_size_of(&self, first: &Row) -> bool {
        let cells = split::by_word(&first.text);
        let has_empty_fields =
            first.text.starts_with([',', ';']) || [",,", ";;", "\t\t"].iter().any(|pair| first.text.contains(pair));
        if cells.is_empty() || has_empty_fields || !split::is_apart(&first.text) {
            return false;
        }
        match self.value {
            side @ 1..4 => cells.len() <= side * side && cells.iter().all(|mark| mark.suits(side)),
            // A year, or a date without separators.
            1900..2100 | 19_000_000..21_000_000 => false,
            _ => true,
        }
    }

    pub fn shape(&self) -> Result<Shape, ReadError> {
        cells::usual_shape(self.value, self.row.line)
    }
}

/// A size and the rows under it.
#[derive(Debug)]
pub struct SizedRows {
    /// The line of the size.
    pub line: usize,
    pub shape: Shape,
    pub rows: Vec<Row>,
    /// How many cells each of `rows` holds. A rule holds none.
    pub widths: Vec<usize>,
    /// The cells of all the rows, up to a full board.
    pub marks: Vec<Mark>,
}

impl SizedRows {
    pub(super) fn new(size: &LoneNumber) -> Result<Self, ReadError> {
        Ok(Self { line: size.row.line, shape: size.shape()?, rows: Vec::new(), widths: Vec::new(), marks: Vec::new() })
    }

    /// How many cells the board still lacks.
    pub fn missing(&self) -> usize {
        self.shape.cell_count() - self.marks.len()
    }

    /// Whether a lone number is the next size rather than a cell: the rows so far are wider than that.
    pub(super) fn ends_at_a_lone_number(&self) -> bool {
        self.widths.len() > 1 && self.widths.iter().all(|&width| width > 1) && self.missing() > 1
    }

    /// Whether a line of text still holds the last cells, with a remark after them.
    pub(super) fn is_finished_by(&self, text: &str) -> bool {
        let cells = split::words(text).map(Mark::of_word).take_while(|mark| !matches!(mark, Mark::Other(_)));
        cells.count() >= self.missing()
    }

    pub(super) fn push(&mut self, row: Row) {
        let mut cells = split::by_word(&row.text);
        let side = self.shape.side();
        let is_rule = row.may_be_rule && (cells.len() != side || !cells.iter().all(|mark| mark.is_blank()));
        if is_rule {
            // Rules show where the boxes are, but endless ones must not fill the memory.
            if self.rows.len() >= 3 * side {
                return;
            }
            cells.clear();
        }
        self.marks.extend(cells.iter().take(self.missing()));
        self.widths.push(cells.len());
        self.rows.push(row);
    }
}
