//! Digits, cells, houses and grids of any size.

mod digit;
mod grid;
mod shape;
mod symbols;

pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use shape::{Cell, House, HouseKind, Shape, ShapeError};
pub use symbols::Symbols;

/// A digit in a cell: something that may be placed or ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
