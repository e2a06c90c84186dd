//! The phrases that name digits, cells, houses and removals.

use std::collections::BTreeSet;

use super::lists::{Join, cells_of, digits_of};
use super::variant::{self, Scene};
use crate::logic::evidence::Node;
use crate::logic::position::Position;
use crate::words::{Message, catalogue};
use crate::{Candidate, Cell, Digit, DigitSet, House, HouseKind, Shape, Symbols};

/// Beside a picture, scattered cells beyond this many are counted instead of named.
const MOST_SCATTERED: usize = 3;
/// The same for the cells of one row or column, whose names are shorter.
const MOST_IN_LINE: usize = 9;
/// The same for the cells that lose one digit.
const MOST_REMOVALS: usize = 2;

const NAMED_BOXES: [[Message; 3]; 3] = [
    [catalogue::STEP_BOX_TOP_LEFT, catalogue::STEP_BOX_TOP_MIDDLE, catalogue::STEP_BOX_TOP_RIGHT],
    [catalogue::STEP_BOX_MIDDLE_LEFT, catalogue::STEP_BOX_CENTRE, catalogue::STEP_BOX_MIDDLE_RIGHT],
    [catalogue::STEP_BOX_BOTTOM_LEFT, catalogue::STEP_BOX_BOTTOM_MIDDLE, catalogue::STEP_BOX_BOTTOM_RIGHT],
];

/// How things are named for one reader of one board.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub shape: Shape,
    pub symbols: Symbols,
    /// Whether the reader sees the evidence drawn, so that words may point to it.
    pub drawn: bool,
    /// Where the step was found, in a variant.
    pub position: Option<&'a Position>,
}

impl<'a> Names<'a> {
    /// The same for words that must stand alone.
    pub const fn undrawn(self) -> Self {
        Self { drawn: false, ..self }
    }

    #[inline]
    pub fn scene(self) -> Option<Scene<'a>> {
        let position = self.position?;
        Some(Scene { names: self, position, rules: position.rules()? })
    }

    pub fn digit(self, digit: Digit) -> Message {
        Message::verbatim(self.symbols.text(digit))
    }

    pub fn digits(self, digits: DigitSet, join: Join) -> Message {
        join.list(digits.iter().map(|digit| self.digit(digit)))
    }

    pub fn cell(self, cell: Cell) -> Message {
        self.shape.cell_message(cell)
    }

    /// "row 1, columns 2 and 5", "row 1, column 2 and row 4, column 5", or "the six marked cells".
    pub fn cells(self, cells: &[Cell], join: Join) -> Message {
        let (rows, columns, count) = (self.rows_of(cells), self.columns_of(cells), cells.len());
        let is_in_line = rows.len() == 1 || columns.len() == 1;
        if self.drawn && count > if is_in_line { MOST_IN_LINE } else { MOST_SCATTERED } {
            return match join {
                Join::And => catalogue::StepMarkedCells { count }.into(),
                Join::Or => catalogue::StepMarkedPlace { count }.into(),
            };
        }
        if count == 1 || !is_in_line {
            return join.list_with(catalogue::STEP_BETWEEN_CELLS, cells.iter().map(|&cell| self.cell(cell)));
        }
        let is_in_row = rows.len() == 1;
        let (rows, columns) = (numbers(&rows, join), numbers(&columns, join));
        match join {
            Join::And if is_in_row => catalogue::StepCellsInRow { row: rows, columns, count }.into(),
            Join::And => catalogue::StepCellsInColumn { column: columns, rows, count }.into(),
            Join::Or if is_in_row => catalogue::StepPlaceInRow { row: rows, columns }.into(),
            Join::Or => catalogue::StepPlaceInColumn { column: columns, rows }.into(),
        }
    }

    /// Cells of a house that has just been named: "columns 2 and 5" for a row.
    pub fn cells_in(self, house: House, cells: &[Cell]) -> Message {
        match house.kind() {
            HouseKind::Row => columns(&self.columns_of(cells)),
            HouseKind::Column => rows(&self.rows_of(cells)),
            _ => self.cells(cells, Join::And),
        }
    }

    /// Where a node's digit goes if it is true: its cell, or any one of its cells.
    pub fn place(self, node: &Node) -> Message {
        self.cells(&node.cells, Join::Or)
    }

    pub fn house(self, house: House) -> Message {
        match house.kind() {
            HouseKind::Row => rows(&BTreeSet::from([house.index()])),
            HouseKind::Column => columns(&BTreeSet::from([house.index()])),
            HouseKind::Box => self.box_name(house.index()),
            HouseKind::Extra => {
                let name = self.scene().and_then(|scene| variant::house(scene, house));
                name.unwrap_or_else(|| catalogue::StepRegion { number: house.index() + 1 }.into())
            }
        }
    }

    /// "rows 2 and 5 and column 1", or "row 2, the centre box and column 1".
    pub fn houses(self, houses: &[House]) -> Message {
        let (mut row_indices, mut column_indices, mut others) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for &house in houses {
            match house.kind() {
                HouseKind::Row => _ = row_indices.insert(house.index()),
                HouseKind::Column => _ = column_indices.insert(house.index()),
                _ if others.contains(&self.house(house)) => {}
                _ => others.push(self.house(house)),
            }
        }
        let rows = (!row_indices.is_empty()).then(|| rows(&row_indices));
        let columns = (!column_indices.is_empty()).then(|| columns(&column_indices));
        if rows.is_some() {
            // A list that began "row 2, column 1" would seem to name a cell.
            Join::And.list(rows.into_iter().chain(others).chain(columns))
        } else {
            Join::And.list(columns.into_iter().chain(others))
        }
    }

    /// "row 1, column 2 cannot be 4 or 5", or a count when the picture shows more than is worth naming.
    pub fn result(self, removals: &[Candidate]) -> Message {
        let (cells, digits, count) = (cells_of(removals), digits_of(removals), removals.len());
        match digits.single() {
            Some(digit) if self.drawn && count > MOST_REMOVALS => {
                catalogue::StepResultCrossedDigit { count, digit: self.digit(digit) }.into()
            }
            None if self.drawn && cells.len() > 1 => catalogue::StepResultCrossedCandidates { count }.into(),
            _ => {
                let clauses = losses(removals).into_iter().map(|(cells, digits)| {
                    Message::from(catalogue::StepResult {
                        count: cells.len(),
                        cells: self.cells(&cells, Join::And),
                        digits: self.digits(digits, Join::Or),
                    })
                });
                Message::list(catalogue::STEP_BETWEEN_RESULTS, clauses)
            }
        }
    }

    /// "the top left box" where boxes are few enough to have such names, and otherwise "box 5".
    fn box_name(self, index: usize) -> Message {
        let (across, down) = (self.shape.box_rows(), self.shape.box_columns());
        if across > 3 || down > 3 {
            return catalogue::StepBox { number: index + 1 }.into();
        }
        // Of two boxes, neither is in the middle.
        let third = |index: usize, count: usize| index * 2 / (count - 1);
        NAMED_BOXES[third(index / across, down)][third(index % across, across)].clone()
    }

    fn rows_of(self, cells: &[Cell]) -> BTreeSet<usize> {
        cells.iter().map(|&cell| self.shape.row(cell)).collect()
    }

    fn columns_of(self, cells: &[Cell]) -> BTreeSet<usize> {
        cells.iter().map(|&cell| self.shape.column(cell)).collect()
    }
}

/// The keyword on which a message selects by the kind of `house`.
pub(super) fn kind(house: House) -> Message {
    Message::verbatim(match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
        HouseKind::Extra => "region",
    })
}

/// The cells that lose each digit. Digits that go from the same cells are listed together.
fn losses(removals: &[Candidate]) -> Vec<(Vec<Cell>, DigitSet)> {
    let mut losses: Vec<(Vec<Cell>, DigitSet)> = Vec::new();
    for digit in digits_of(removals).iter() {
        let cells = removals.iter().filter(|removal| removal.digit == digit).map(|removal| removal.cell).collect();
        match losses.iter_mut().find(|(others, _)| *others == cells) {
            Some((_, digits)) => *digits |= DigitSet::only(digit),
            None => losses.push((cells, DigitSet::only(digit))),
        }
    }
    losses
}

fn rows(indices: &BTreeSet<usize>) -> Message {
    catalogue::StepRows { count: indices.len(), numbers: numbers(indices, Join::And) }.into()
}

fn columns(indices: &BTreeSet<usize>) -> Message {
    catalogue::StepColumns { count: indices.len(), numbers: numbers(indices, Join::And) }.into()
}

fn numbers(indices: &BTreeSet<usize>, join: Join) -> Message {
    join.list(indices.iter().map(|index| (index + 1).into()))
}
