//! Logic on a puzzle, once a search has checked its position.

use sudoku_core::format::Puzzle;
use sudoku_core::logic::{self, Position, Rating, Step, Technique};
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Grid};

use crate::{describe, search};

/// What stood in logic's way.
pub struct Obstacle {
    /// Whether the puzzle is left unsolved. One with several solutions is only remarked on.
    pub is_failure: bool,
    pub text: String,
}

impl Obstacle {
    pub fn failure(text: impl Into<String>) -> Self {
        Self { is_failure: true, text: text.into() }
    }
}

/// Where logic starts.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// Before any progress. That is the imported position only if its candidates are clues.
    Clues,
    Position,
}

/// Runs `work` on `puzzle`, unless it has no solution to reason towards.
fn run_checked<T>(
    puzzle: &Puzzle,
    start: Start,
    budget: &mut Budget,
    work: impl FnOnce(&mut Position, &mut Budget) -> T,
) -> (Option<T>, Option<Obstacle>) {
    let (mut position, obstacle) = check(puzzle, start, budget);
    if obstacle.as_ref().is_some_and(|obstacle| obstacle.is_failure) {
        return (None, obstacle);
    }
    let result = work(&mut position, budget);
    let timeout = budget.is_spent().then(|| Obstacle::failure("Time ran out. --timeout allows more."));
    (Some(result), timeout.or(obstacle))
}

pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> (Option<Rating>, Option<Obstacle>) {
    run_checked(puzzle, Start::Clues, budget, |position, budget| logic::rate(position, budget))
}

/// The steps from the position, as far as logic goes.
pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> (Vec<Step>, Option<Obstacle>) {
    let (path, obstacle) = run_checked(puzzle, Start::Position, budget, |position, budget| {
        (logic::path(position, budget).collect::<Vec<_>>(), position.is_solved())
    });
    let (steps, is_solved) = path.unwrap_or_default();
    (steps, obstacle.or_else(|| (!is_solved).then(|| Obstacle::failure("logic found no further step"))))
}

pub fn find(puzzle: &Puzzle, technique: Technique, budget: &mut Budget) -> (Vec<Step>, Option<Obstacle>) {
    let (steps, obstacle) =
        run_checked(puzzle, Start::Position, budget, |position, budget| logic::find_all(position, technique, budget));
    (steps.unwrap_or_default(), obstacle)
}

/// The position to start from, told whether its givens have one solution, and held against that.
fn check(puzzle: &Puzzle, start: Start, budget: &mut Budget) -> (Position, Option<Obstacle>) {
    let of_givens = solve(puzzle.givens(), 2, budget);
    let needs_candidates = of_givens.status() == Status::Multiple && puzzle.notes_are_candidates();
    let mut position =
        if needs_candidates || start == Start::Position { puzzle.position() } else { Position::new(puzzle.givens()) };
    if let Some(doubt) = puzzle.givens().rules().and_then(|rules| describe::doubt(rules, &of_givens)) {
        return (position, Some(Obstacle::failure(format!("No step would be certain: {doubt}."))));
    }
    // Uniqueness techniques swap digits, which candidates that are clues may forbid.
    position.assume_unique(of_givens.status() == Status::Unique);
    let outcome = if needs_candidates { search::solutions(puzzle, 2, budget) } else { of_givens };
    let obstacle = match outcome.solution() {
        Some(solution) if outcome.status() == Status::Unique => {
            first_mistake(&position, solution).map(Obstacle::failure)
        }
        _ => Some(Obstacle {
            is_failure: outcome.status() != Status::Multiple,
            text: describe::outcome(&outcome, puzzle.givens()),
        }),
    };
    (position, obstacle)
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
