//! The search behind a verdict.

use sudoku_core::Budget;
use sudoku_core::format::Puzzle;
use sudoku_core::solve::{Outcome, Search, solve};

/// Up to `limit` solutions of `puzzle`. Listed candidates count where the givens leave several.
#[inline]
pub fn solutions(puzzle: &Puzzle, limit: usize, budget: &mut Budget) -> Outcome {
    // Making a game would take as long as solving most puzzles.
    if !puzzle.notes_are_candidates() {
        return solve(puzzle.givens(), limit, budget);
    }
    let mut search = Search::of_game(&puzzle.game(), limit);
    search.run(budget);
    search.outcome().clone()
}
