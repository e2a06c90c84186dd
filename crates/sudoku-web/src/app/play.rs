//! One game on the screen: its selection, its mode and what a key writes.

use sudoku_core::game::{Edit, Notes, Square};
use sudoku_core::{Cell, Shape};

use super::slot::Slot;
use crate::protocol::Mode;
use crate::store::Save;

/// A figure that may turn out to be the first of two.
#[derive(Clone, Copy)]
pub(super) struct Typed {
    figure: u8,
    mode: Mode,
    made_a_move: bool,
}

pub struct Play {
    pub save: Save,
    pub mode: Mode,
    /// With digit-first input, the pad key that a tap writes; 0 erases.
    pub armed: Option<u8>,
    /// The cell that arrows move from.
    pub cursor: Cell,
    pub solved: bool,
    /// Once solved, the best unassisted time for this size and level.
    pub best_ms: Option<u64>,
    pub(super) slot: Slot,
    pub(super) selection: Vec<Cell>,
    pub(super) typed: Option<Typed>,
    /// Entries that Check found wrong, and that have not changed since.
    pub(super) marked_wrong: Vec<(Cell, u8)>,
    /// Check was pressed before the solution was known.
    pub(super) awaits_check: bool,
}

impl Play {
    pub(super) fn new(id: String, save: Save) -> Self {
        let cursor = save.game.shape().first_cell();
        Self {
            mode: Mode::Digit,
            armed: None,
            cursor,
            solved: save.game.values().is_solved(),
            best_ms: None,
            slot: Slot::new(id),
            selection: vec![cursor],
            typed: None,
            marked_wrong: Vec::new(),
            awaits_check: false,
            save,
        }
    }

    pub const fn shape(&self) -> Shape {
        self.save.game.shape()
    }

    /// The digit in `cell`, or 0.
    pub(super) fn value(&self, cell: Cell) -> u8 {
        self.save.game.values()[cell].map_or(0, |digit| digit.get())
    }

    /// The largest value that the pad offers in `mode`.
    pub fn largest_key(&self, mode: Mode) -> u8 {
        if mode == Mode::Colour { Square::COLOURS } else { self.shape().side() as u8 }
    }

    pub(super) fn select(&mut self, cell: Cell) {
        self.selection.clear();
        self.extend(cell);
    }

    pub(super) fn extend(&mut self, cell: Cell) {
        if !self.selection.contains(&cell) {
            self.selection.push(cell);
            self.typed = None;
        }
        self.cursor = cell;
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        let count = self.selection.len();
        self.selection.retain(|&selected| selected != cell);
        let removed = self.selection.len() < count;
        self.extend(self.selection.last().copied().filter(|_| removed).unwrap_or(cell));
        self.typed = None;
    }

    pub(super) fn move_by(&mut self, rows: i32, columns: i32, extend: bool) {
        let shape = self.shape();
        let step = |from: usize, by: i32| (from as i32 + by).max(0).min(shape.side() as i32 - 1) as usize;
        let (row, column) = (shape.row(self.cursor), shape.column(self.cursor));
        if !extend {
            self.selection.clear();
        }
        let steps = rows.abs().max(columns.abs());
        for taken in if extend { 1 } else { steps }..=steps {
            let place = (step(row, rows * taken / steps), step(column, columns * taken / steps));
            self.extend(shape.cell_at(place.0, place.1).unwrap_or(self.cursor));
        }
    }

    pub(super) fn edit(&mut self, edit: &Edit<'_>) -> bool {
        self.typed = None;
        self.save.game.play(edit, self.save.elapsed_ms)
    }

    /// Writes `value` in the selection; 0 erases.
    pub(super) fn write(&mut self, value: u8, mode: Mode, tidy_notes: bool) -> bool {
        let cells = &self.selection.clone();
        let corner = if self.save.auto_notes { Notes::Automatic } else { Notes::Corner };
        let edit = match (mode, self.shape().digit(value.into())) {
            (Mode::Colour, _) => Edit::Colour { cells, colour: value },
            _ if value == 0 => Edit::Erase { cells },
            (_, None) => return false,
            (Mode::Digit, Some(digit)) => Edit::Enter { cells, digit, tidy_notes },
            (Mode::Corner, Some(digit)) => Edit::Note { cells, digit, notes: corner },
            (Mode::Centre, Some(digit)) => Edit::Note { cells, digit, notes: Notes::Centre },
        };
        self.edit(&edit)
    }

    /// Writes a typed figure. Straight after another, with which it makes a number that fits, it replaces that one.
    pub(super) fn type_figure(&mut self, figure: u8, mode: Mode, tidy_notes: bool) -> bool {
        let fits =
            |first: &Typed| first.mode == mode && figure < 10 && first.figure * 10 + figure <= self.largest_key(mode);
        if let Some(first) = self.typed.filter(fits) {
            if first.made_a_move {
                self.save.game.retract();
            }
            return self.write(first.figure * 10 + figure, mode, tidy_notes) || first.made_a_move;
        }
        let made_a_move = self.write(figure, mode, tidy_notes);
        self.typed = (1..10).contains(&figure).then_some(Typed { figure, mode, made_a_move });
        made_a_move
    }

    pub(super) fn step_history(&mut self, forward: bool) -> bool {
        let (game, at_ms) = (&mut self.save.game, self.save.elapsed_ms);
        let changed = if forward { game.redo(at_ms) } else { game.undo(at_ms) };
        self.typed = None;
        if let Some(cell) = changed.filter(|cell| !self.selection.contains(cell)) {
            self.select(cell);
        }
        changed.is_some()
    }

    pub(super) fn rewind(&mut self, moves: usize) -> bool {
        let before = self.save.game.move_count();
        while self.save.game.move_count() > moves && self.step_history(false) {}
        before > moves
    }
}
