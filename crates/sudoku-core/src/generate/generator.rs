use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::attempt::{Attempt, Stage};
use super::checker::Checker;
use super::plan::{Method, Plan};
use super::random::Random;
use super::recipe::{GenerateError, Recipe, levels};
use crate::{Budget, Grid, Level};

/// Attempts at a technique's own level before a harder puzzle will do.
const ATTEMPTS_AT_OWN_LEVEL: usize = 500;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub givens: Grid,
    /// Their only solution.
    pub solution: Grid,
    /// The puzzle's level.
    pub level: Level,
}

/// Makes a puzzle. It takes one number from `rng`, and that number gives the same puzzle on every platform.
pub fn generate(recipe: &Recipe, rng: &mut dyn rand::Rng, budget: &mut Budget) -> Result<Generated, GenerateError> {
    Generator::new(recipe, rng)?.advance(budget).ok_or(GenerateError::OutOfBudget)
}

/// Makes the puzzle that `seed` names. It is the same on every platform, and the one that `sudoku generate --seed`
/// prints first.
pub fn generate_from_seed(recipe: &Recipe, seed: u64, budget: &mut Budget) -> Result<Generated, GenerateError> {
    Generator::from_seed(recipe, seed)?.advance(budget).ok_or(GenerateError::OutOfBudget)
}

/// The work of [`generate`] or [`daily`](super::daily()), in slices. How it is sliced does not change the puzzle.
///
/// ```
/// use sudoku_core::generate::{Generator, Recipe};
/// use sudoku_core::{Budget, Shape};
///
/// let mut generator = Generator::from_seed(&Recipe::new(Shape::new(16)?), 7)?;
/// let puzzle = loop {
///     match generator.advance(&mut Budget::steps(10_000)) {
///         Some(puzzle) => break puzzle,
///         None => println!("{}%", generator.progress()),
///     }
/// };
/// assert!(puzzle.solution.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    plan: Plan,
    random: Random,
    checker: Checker,
    attempt: Attempt,
    /// Attempts that have failed since the last puzzle.
    failures: usize,
}

impl Generator {
    /// Starts on a puzzle, unless the recipe asks for what cannot be made.
    pub fn new(recipe: &Recipe, rng: &mut dyn rand::Rng) -> Result<Self, GenerateError> {
        Ok(Self::start(recipe.plan()?, Random::new(rng.next_u64())))
    }

    /// Starts on the puzzle that [`generate_from_seed`] makes.
    pub fn from_seed(recipe: &Recipe, seed: u64) -> Result<Self, GenerateError> {
        Self::new(recipe, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(super) fn start(plan: Plan, mut random: Random) -> Self {
        let attempt = Attempt::new(&plan, &mut random);
        Self { plan, random, checker: Checker::new(plan.shape, plan.techniques), attempt, failures: 0 }
    }

    /// Goes on until there is a puzzle or `budget` runs out. After a puzzle, it starts on another.
    ///
    /// The test of one clue is never cut short, so the budget may be overrun by that much.
    pub fn advance(&mut self, budget: &mut Budget) -> Option<Generated> {
        while !budget.is_spent() {
            let mut work = Budget::unlimited();
            let puzzle = self.step(&mut work);
            budget.spend(1 + (u64::MAX - work.left()));
            if puzzle.is_some() {
                return puzzle;
            }
        }
        None
    }

    /// An estimate in percent of how far the puzzle has come. It never falls, and stays below 100.
    pub fn progress(&self) -> u8 {
        let usual_attempts = match self.plan.method {
            Method::Minimal if self.plan.required.is_some() => 20 * ATTEMPTS_AT_OWN_LEVEL as u64,
            Method::Minimal => 100,
            _ => 1,
        };
        let usual = 100 * usual_attempts;
        let done = 100 * self.failures as u64 + self.attempt.progress(&self.plan) as u64;
        // The usual amount of work takes it to 90, and from there it creeps towards 99.
        let percent = if done <= usual { 90 * done / usual } else { 99 - 9 * usual / done };
        percent as u8
    }

    fn step(&mut self, work: &mut Budget) -> Option<Generated> {
        let level = match self.attempt.advance(&self.plan, &self.checker, work) {
            Stage::Underway => return None,
            // If the puzzle will not do yet, the attempt goes on.
            Stage::AtLevel => Some(self.accepted_level(work)?),
            Stage::Finished => self.accepted_level(work),
        };
        let next = Attempt::new(&self.plan, &mut self.random);
        let Attempt { givens, solution, .. } = std::mem::replace(&mut self.attempt, next);
        self.failures = if level.is_some() { 0 } else { self.failures.saturating_add(1) };
        level.map(|level| Generated { givens, solution, level })
    }

    /// The level of the puzzle as it stands, if it is what the plan asks for. The cheapest tests come first.
    fn accepted_level(&self, work: &mut Budget) -> Option<Level> {
        let Plan { shape, level: wanted, required, may_be_harder, .. } = self.plan;
        let givens = &self.attempt.givens;
        if required.is_some_and(|technique| !self.checker.calls_for(givens, technique, work)) {
            return None;
        }
        let ceiling =
            if may_be_harder && self.failures >= ATTEMPTS_AT_OWN_LEVEL { *levels(shape).last()? } else { wanted };
        let level = self.checker.level(givens, ceiling, work).filter(|&level| level >= wanted)?;
        required.is_none_or(|technique| self.checker.path_uses(givens, technique, work)).then_some(level)
    }
}
