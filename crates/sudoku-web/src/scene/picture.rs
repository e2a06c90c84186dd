use serde::{Deserialize, Serialize};
use sudoku_core::game::Game;
use sudoku_core::{Cell, Digit, Grid, Shape, Symbols};

use super::{Ink, Pen};

/// A cell's side in the units of a [`Mark`].
pub const UNIT: i32 = 100;

/// What one cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    /// 0 for none.
    pub digit: u8,
    pub given: bool,
    /// The bits of two `DigitSet`s.
    pub corner: u64,
    pub centre: u64,
    /// The player's colour from 1, or 0.
    pub colour: u8,
    pub fill: Ink,
    pub clash: bool,
    pub wrong: bool,
    pub selected: bool,
}

/// A drawing on the board, in [`UNIT`]s from its top left corner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    /// SVG path data, drawn `under` the digits and notes or over them.
    Path { data: String, pen: Pen, under: bool },
    /// Centred on `x`, `y`.
    Text { x: i32, y: i32, size: i32, bold: bool, ink: Ink, text: String },
}

/// What a board shows, at no particular size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    boxes: (u8, u8),
    pub looks: Vec<Look>,
    pub marks: Vec<Mark>,
    /// The digit that stands out among the notes, or 0.
    pub lit: u8,
    /// The index of the cell that a zoomed board keeps in view.
    pub focus: Option<u16>,
    /// Whether values above 9 are letters.
    pub letters: bool,
}

impl Picture {
    pub fn blank(shape: Shape) -> Self {
        let boxes = (shape.box_rows() as u8, shape.box_columns() as u8);
        let looks = vec![Look::default(); shape.cell_count()];
        Self { boxes, looks, marks: Vec::new(), lit: 0, focus: None, letters: false }
    }

    /// `values` as entries, except where they are `givens`.
    pub fn of_values(givens: &Grid, values: &Grid, symbols: Symbols) -> Self {
        let mut picture = Self { letters: symbols == Symbols::Letters, ..Self::blank(givens.shape()) };
        for (cell, digit) in values.filled() {
            *picture.look(cell) = Look { digit: digit.get(), given: givens[cell].is_some(), ..Look::default() };
        }
        picture
    }

    /// A game's digits, notes and colours.
    pub fn of_game(game: &Game, auto_notes: bool, symbols: Symbols) -> Self {
        let mut picture = Self::of_values(game.givens(), game.values(), symbols);
        let candidates = auto_notes.then(|| game.candidates());
        for (cell, look) in game.shape().cells().zip(&mut picture.looks) {
            let square = game.square(cell);
            look.colour = square.colour();
            if look.digit == 0 {
                look.corner = candidates.as_ref().map_or(square.corner(), |sets| sets[cell.index()]).bits();
                look.centre = square.centre().bits();
            }
        }
        picture
    }

    pub fn mark_clashes(&mut self, values: &Grid) {
        for cell in values.clashes() {
            self.look(cell).clash = true;
        }
    }

    pub fn look(&mut self, cell: Cell) -> &mut Look {
        &mut self.looks[cell.index()]
    }

    pub fn shape(&self) -> Shape {
        Shape::with_boxes(self.boxes.0.into(), self.boxes.1.into()).unwrap_or(Shape::CLASSIC)
    }

    /// How this board writes the digit `value`.
    pub fn symbol(&self, value: u8) -> String {
        let symbols = if self.letters { Symbols::Letters } else { Symbols::Numbers };
        Digit::new(value).map(|digit| symbols.text(digit)).unwrap_or_default()
    }
}
