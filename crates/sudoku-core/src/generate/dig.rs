//! One try at a puzzle: takes clues from a full grid for as long as what is left stays fit.
//!
//! Daily puzzles are made here, so what each [`Method`] does is frozen. It may get faster, and others may be added.

use super::facts;
use super::fill::full_grid;
use super::random::Random;
use super::symmetry::Symmetry;
use crate::logic::Technique;
use crate::{Budget, Candidate, Cell, Grid, Level, Shape};

/// Which clues are taken. Each pass goes through the cells in the same random order.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// One pass that stays within the level, and ends early when at most this percentage of the cells is given.
    Thin(usize),
    /// One pass that only keeps the solution unique. On small boards that is far quicker than reasoning, and luck
    /// brings every level.
    Minimal,
    /// A pass that stays Easy, then one that stays within the level and ends on reaching it. Logic finishes every
    /// puzzle on the way, so proofs of uniqueness stay short on large boards.
    Climb,
}

impl Method {
    /// The choice of the first version of the dailies.
    pub const fn first_choice(shape: Shape, level: Level) -> Self {
        match level {
            Level::Beginner => Self::Thin(48),
            Level::Easy => Self::Thin(40),
            _ if shape.side() <= 9 => Self::Minimal,
            _ => Self::Climb,
        }
    }

    const fn passes(self) -> usize {
        if matches!(self, Self::Climb) { 2 } else { 1 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub shape: Shape,
    pub level: Level,
    pub symmetry: Symmetry,
    pub method: Method,
    pub technique: Option<Technique>,
    /// Whether a harder puzzle that uses the technique would do.
    pub may_be_harder: bool,
}

/// What came of one move.
pub(super) enum Dug {
    /// The puzzle is not worth a look yet.
    Partly,
    /// The puzzle has just been found to be of the plan's level, and the try could go on.
    ToLevel,
    /// The try is over.
    Out,
}

pub(super) struct Dig {
    pub givens: Grid,
    pub solution: Grid,
    given_count: usize,
    /// One cell of each symmetric pair.
    order: Vec<Cell>,
    moves: usize,
}

impl Dig {
    pub fn new(plan: &Plan, random: &mut Random) -> Self {
        let solution = full_grid(plan.shape, random);
        let given_count = plan.shape.cell_count();
        let cells = random.order(given_count).into_iter().map(Cell::from_index);
        let order = cells.filter(|&cell| cell <= plan.symmetry.partner(plan.shape, cell)).collect();
        Self { givens: solution.clone(), solution, given_count, order, moves: 0 }
    }

    /// How much of the try is done, in percent.
    pub fn progress(&self, plan: &Plan) -> usize {
        100 * self.moves / (self.order.len() * plan.method.passes())
    }

    /// Takes the next cell and its partner if the method allows. `work` must not run out.
    pub fn advance(&mut self, plan: &Plan, work: &mut Budget) -> Dug {
        let (pass, cell) = (self.moves / self.order.len(), self.order[self.moves % self.order.len()]);
        let is_thin = matches!(plan.method, Method::Thin(percent)
            if self.given_count * 100 <= plan.shape.cell_count() * percent);
        if is_thin || pass == plan.method.passes() {
            return Dug::Out;
        }
        self.moves += 1;

        let partner = plan.symmetry.partner(plan.shape, cell);
        let (Some(digit), Some(other)) = (self.givens[cell], self.givens[partner]) else { return Dug::Partly };
        let pair = [Candidate::new(cell, digit), Candidate::new(partner, other)];
        let clues = &pair[..if cell == partner { 1 } else { 2 }];
        clues.iter().for_each(|clue| self.givens.set(clue.cell, None));

        let mut dug = Dug::Partly;
        let is_fit = match (plan.method, pass) {
            (Method::Minimal, _) => facts::is_still_unique(&self.givens, clues, work),
            (Method::Thin(_), _) | (Method::Climb, 0) => {
                facts::level_if_unique(&self.givens, clues, plan.level.min(Level::Easy), work).is_some()
            }
            (Method::Climb, _) => {
                let level = facts::level_if_unique(&self.givens, clues, plan.level, work);
                if level == Some(plan.level) {
                    dug = Dug::ToLevel;
                }
                level.is_some()
            }
        };
        if is_fit {
            self.given_count -= clues.len();
        } else {
            clues.iter().for_each(|clue| self.givens.set(clue.cell, Some(clue.digit)));
        }
        dug
    }
}
