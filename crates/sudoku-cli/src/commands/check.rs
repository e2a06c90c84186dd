//! Checks a position by search before `rate`, `explain` or `find` tries logic on it.

use sudoku_core::format::Puzzle;
use sudoku_core::logic::Position;
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Grid};

use super::describe;
use crate::exit::Exit;
use crate::session::Session;

/// What stood in logic's way. It is reported after the puzzle's output.
pub struct Obstacle {
    pub exit: Exit,
    pub text: String,
}

impl Obstacle {
    pub fn unsolved(text: impl Into<String>) -> Self {
        Self { exit: Exit::Unsolved, text: text.into() }
    }

    pub fn report(self, session: &mut Session, puzzle: &Puzzle) {
        session.report(self.exit, format_args!("line {}: {}", puzzle.line(), self.text));
    }
}

/// Runs `work` on `position` within the time limit, unless the position has no solution to reason towards.
pub fn run_checked<T>(
    session: &mut Session,
    position: &mut Position,
    work: impl FnOnce(&mut Position, &mut Budget) -> T,
) -> (Option<T>, Option<Obstacle>) {
    session.timed(|budget| {
        let obstacle = check(position, budget);
        if obstacle.as_ref().is_some_and(|obstacle| obstacle.exit == Exit::Unsolved) {
            return (None, obstacle);
        }
        let result = work(position, budget);
        let timeout = budget.is_spent().then(|| Obstacle::unsolved("Time ran out. --timeout allows more."));
        (Some(result), timeout.or(obstacle))
    })
}

/// Tells `position` whether its givens have one solution, and holds its entries and candidates against that.
fn check(position: &mut Position, budget: &mut Budget) -> Option<Obstacle> {
    let outcome = solve(position.givens(), 2, budget);
    let is_unique = outcome.status() == Status::Unique;
    position.assume_unique(is_unique);
    match outcome.solution() {
        Some(solution) if is_unique => first_mistake(position, solution).map(Obstacle::unsolved),
        _ => Some(Obstacle { exit: outcome.status().into(), text: describe::outcome(&outcome, position.givens()) }),
    }
}

fn first_mistake(position: &Position, solution: &Grid) -> Option<String> {
    let (grid, name) = (position.grid(), |cell| solution.shape().cell_message(cell));
    if let Some((cell, _)) = grid.filled().find(|&(cell, entry)| solution[cell] != Some(entry)) {
        return Some(format!("No solution from here: the entry at {} is wrong.", name(cell)));
    }
    let mut open = solution.filled().filter(|&(cell, _)| grid[cell].is_none());
    let (cell, _) = open.find(|&(cell, digit)| !position.candidates(cell).contains(digit))?;
    Some(format!("No solution from here: {} has lost its digit.", name(cell)))
}
