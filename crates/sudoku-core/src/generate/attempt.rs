//! One attempt at a puzzle: takes clues from a full grid for as long as the plan's method allows.

use super::checker::Checker;
use super::fill::full_grid;
use super::plan::{Method, Plan};
use super::random::Random;
use crate::{Budget, Candidate, Cell, Grid, Level};

/// Where an attempt stands after a move.
pub(super) enum Stage {
    /// The puzzle is not worth a look yet.
    Underway,
    /// The puzzle has just been found to be of the plan's level, and the attempt could go on.
    AtLevel,
    /// No more clues will be taken.
    Finished,
}

pub(super) struct Attempt {
    pub givens: Grid,
    pub solution: Grid,
    given_count: usize,
    /// One cell of each symmetric pair.
    order: Vec<Cell>,
    moves: usize,
}

impl Attempt {
    pub fn new(plan: &Plan, random: &mut Random) -> Self {
        let solution = full_grid(plan.shape, random);
        let given_count = plan.shape.cell_count();
        let cells = random.order(given_count).into_iter().map(Cell::from_index);
        let order = cells.filter(|&cell| cell <= plan.symmetry.partner(plan.shape, cell)).collect();
        Self { givens: solution.clone(), solution, given_count, order, moves: 0 }
    }

    /// How much of the attempt is done, in percent.
    pub fn progress(&self, plan: &Plan) -> usize {
        100 * self.moves / (self.order.len() * plan.method.passes())
    }

    /// Takes the next cell and its partner if the method allows. `work` must not run out.
    pub fn advance(&mut self, plan: &Plan, checker: &Checker, work: &mut Budget) -> Stage {
        let pass = self.moves / self.order.len();
        let cell = self.order[self.moves % self.order.len()];
        let is_thin_enough = matches!(plan.method, Method::Thin { percent_given }
            if self.given_count * 100 <= plan.shape.cell_count() * percent_given);
        if is_thin_enough || pass == plan.method.passes() {
            return Stage::Finished;
        }
        self.moves += 1;

        let partner = plan.symmetry.partner(plan.shape, cell);
        let (Some(digit), Some(other)) = (self.givens[cell], self.givens[partner]) else { return Stage::Underway };
        let pair = [Candidate::new(cell, digit), Candidate::new(partner, other)];
        let clues = if cell == partner { &pair[..1] } else { &pair };
        clues.iter().for_each(|clue| self.givens.set(clue.cell, None));

        let mut stage = Stage::Underway;
        let may_take = match plan.method {
            Method::Minimal => checker.is_still_unique(&self.givens, clues, work),
            Method::Climb if pass > 0 => {
                let level = checker.level_if_unique(&self.givens, clues, plan.level, work);
                if level == Some(plan.level) {
                    stage = Stage::AtLevel;
                }
                level.is_some()
            }
            Method::Thin { .. } | Method::Climb => {
                checker.level_if_unique(&self.givens, clues, plan.level.min(Level::Easy), work).is_some()
            }
        };
        if may_take {
            self.given_count -= clues.len();
        } else {
            clues.iter().for_each(|clue| self.givens.set(clue.cell, Some(clue.digit)));
        }
        stage
    }
}
