//! Every word that a player reads, a file for each screen. The wording of hints is in `sudoku_core::logic`.

pub mod backup;
pub mod hints;
pub mod lessons;
pub mod library;
pub mod menus;
pub mod play;
pub mod review;
pub mod share;
pub mod solver;
pub mod watch;

use sudoku_core::{Cell, Shape};

/// Such as "1 hint" or "3 hints".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn cell_name(shape: Shape, cell: Cell) -> String {
    format!("row {}, column {}", shape.row(cell) + 1, shape.column(cell) + 1)
}
