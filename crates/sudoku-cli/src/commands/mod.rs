//! What each command does and prints.

mod boards;
mod logic;

pub use boards::{convert, generate, solve};
pub use logic::{explain, find, rate};

use sudoku_core::solve::{Outcome, Status};
use sudoku_core::{Cell, Grid, Shape};

/// The outcome of a search in `grid`, as a sentence.
fn in_words(outcome: &Outcome, grid: &Grid) -> String {
    let shape = grid.shape();
    match (outcome.status(), outcome.differing_cell()) {
        (Status::Unique, _) => "One solution.".into(),
        (Status::Solved, _) => "Solved. There may be other solutions.".into(),
        (Status::Multiple, Some(cell)) => format!("Several solutions. Two of them differ at {}.", place(cell, shape)),
        (Status::None, _) => "No solution.".into(),
        (Status::Conflict, _) => {
            let cells: Vec<_> = grid.clashes().into_iter().map(|cell| place(cell, shape)).collect();
            format!("No solution: the givens clash at {}.", cells.join("; "))
        }
        _ if outcome.count() > 0 => "Undecided: time ran out before this solution was shown to be the only one.".into(),
        _ => "Undecided: time ran out. --timeout allows more.".into(),
    }
}

fn place(cell: Cell, shape: Shape) -> String {
    format!("row {}, column {}", shape.row(cell) + 1, shape.column(cell) + 1)
}

fn is_failure(status: Status) -> bool {
    matches!(status, Status::None | Status::Conflict | Status::Undecided)
}
