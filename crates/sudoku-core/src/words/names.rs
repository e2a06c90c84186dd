//! The names that hints and the game's screens share.

use super::{Message, catalogue};
use crate::{Cell, Level, Shape};

impl Level {
    /// The name for a reader, such as "Easy".
    pub const fn name_message(self) -> Message {
        match self {
            Self::Beginner => catalogue::LEVEL_BEGINNER,
            Self::Easy => catalogue::LEVEL_EASY,
            Self::Medium => catalogue::LEVEL_MEDIUM,
            Self::Hard => catalogue::LEVEL_HARD,
            Self::Expert => catalogue::LEVEL_EXPERT,
            Self::Extreme => catalogue::LEVEL_EXTREME,
        }
    }
}

impl Shape {
    /// Where `cell` is, for a reader: "row 1, column 3".
    pub fn cell_message(self, cell: Cell) -> Message {
        catalogue::Cell { row: self.row(cell) + 1, column: self.column(cell) + 1 }.into()
    }
}
