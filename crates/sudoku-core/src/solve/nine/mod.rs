//! The bit-parallel engine for the classic 9×9 board.
//!
//! A whole position is nine 128-bit vectors, so the search copies it at each guess and never undoes anything.

mod candidates;
mod fields;
mod guess;

use self::candidates::Candidates;
use super::Outcome;
use crate::{Budget, Candidate, Grid};

/// What one position costs: about four rounds of propagation and half a guess.
const STEPS_PER_POSITION: u64 = 4;
/// Guesses that the first allocation has room for. A puzzle that needs no guess allocates nothing.
const USUAL_DEPTH: usize = 16;

/// A depth-first search that can stop between any two positions.
pub(super) struct Solver {
    current: Candidates,
    /// The other side of each guess that led here. A guess fills a cell, so there are fewer than 81.
    untried: Vec<Candidates>,
}

impl Solver {
    /// A search on a 9×9 grid, or `None` if its givens clash.
    pub(super) fn new(grid: &Grid) -> Option<Self> {
        Some(Self { current: Candidates::new(grid)?, untried: Vec::new() })
    }

    /// Reports solutions to `outcome`, and returns whether the search has ended.
    pub(super) fn run(&mut self, outcome: &mut Outcome, budget: &mut Budget) -> bool {
        while !budget.is_spent() {
            budget.spend(STEPS_PER_POSITION);
            if self.current.propagate() {
                if let Some(guess) = guess::choose(&self.current) {
                    self.untried.reserve(USUAL_DEPTH.saturating_sub(self.untried.len()));
                    guess.rule_out(self.untried.push_mut(self.current.clone()));
                    guess.make(&mut self.current);
                    continue;
                }
                if !outcome.record(|| self.current.solution()) {
                    return true;
                }
            }
            let Some(next) = self.untried.pop() else { return true };
            // In WebAssembly this clone is faster than a move.
            self.current = next.clone();
        }
        false
    }
}

/// Whether a 9×9 grid has a solution without `struck`, or `None` if the budget ran out.
///
/// A puzzle stays unique after losing a clue exactly when it has no solution without that clue. That is a smaller
/// search than counting to two, and it allocates nothing.
pub(crate) fn has_other_solution(grid: &Grid, struck: Candidate, budget: &mut Budget) -> Option<bool> {
    let Some(mut board) = Candidates::new(grid) else { return Some(false) };
    board.strike(struck);
    is_solvable(&mut board, budget)
}

fn is_solvable(board: &mut Candidates, budget: &mut Budget) -> Option<bool> {
    while budget.spend(STEPS_PER_POSITION) {
        if !board.propagate() {
            return Some(false);
        }
        let Some(guess) = guess::choose(board) else { return Some(true) };
        let mut trial = board.clone();
        guess.make(&mut trial);
        if is_solvable(&mut trial, budget)? {
            return Some(true);
        }
        guess.rule_out(board);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;
    use crate::solve::solve;

    #[test]
    fn striking_a_lost_clue_agrees_with_counting_to_two() {
        let budget = &mut Budget::unlimited();
        let solution = solve(&Grid::empty(Shape::CLASSIC), 1, budget).solution().unwrap().clone();
        let mut puzzle = solution.clone();
        for cell in (0..81).filter_map(|turn| Shape::CLASSIC.cell(turn * 37 % 81)) {
            puzzle.set(cell, None);
            let clue = Candidate::new(cell, solution[cell].unwrap());
            let ambiguous = solve(&puzzle, 2, budget).count() == 2;
            assert_eq!(has_other_solution(&puzzle, clue, budget), Some(ambiguous));
            assert_eq!(has_other_solution(&puzzle, clue, &mut Budget::steps(0)), None);
            puzzle.set(cell, ambiguous.then_some(clue.digit));
        }
        assert!((17..40).contains(&puzzle.filled().count()));
    }
}
