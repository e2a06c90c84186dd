//! The sentences that more than one command prints.

use sudoku_core::solve::{Outcome, Status};
use sudoku_core::{Grid, Shape};

/// The outcome of a search in `grid`.
pub fn outcome(outcome: &Outcome, grid: &Grid) -> String {
    let name = |cell| grid.shape().cell_message(cell).to_string();
    match (outcome.status(), outcome.differing_cell()) {
        (Status::Unique, _) => "One solution.".into(),
        (Status::Solved, _) => "Solved. There may be other solutions.".into(),
        (Status::Multiple, Some(cell)) => format!("Several solutions. Two of them differ at {}.", name(cell)),
        (Status::None, _) => "No solution.".into(),
        (Status::Conflict, _) => {
            let cells: Vec<String> = grid.clashes().into_iter().map(name).collect();
            format!("No solution: the givens clash at {}.", cells.join("; "))
        }
        _ if outcome.count() > 0 => "Undecided: time ran out before this solution was shown to be the only one.".into(),
        _ => "Undecided: time ran out. --timeout allows more.".into(),
    }
}

/// What a reader should know of a board's rules, if they are not the usual ones.
pub fn rules(shape: Shape) -> Option<&'static str> {
    (!shape.has_boxes()).then_some("This board has no boxes: it is a Latin square.")
}
