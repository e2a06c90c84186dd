use super::dig::{Dig, Dug, Method, Plan};
use super::facts;
use super::random::Random;
use super::recipe::{GenerateError, Recipe, levels};
use crate::{Budget, Grid, Level};

/// Tries at a technique's own level before a harder puzzle will do.
const PATIENCE: usize = 500;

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

/// The work of [`generate`] or [`daily`](super::daily()), in slices. How it is sliced does not change the puzzle.
///
/// ```
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
/// use sudoku_core::generate::{Generator, Recipe};
/// use sudoku_core::{Budget, Shape};
///
/// let mut generator = Generator::new(&Recipe::new(Shape::new(16)?), &mut Xoshiro256PlusPlus::seed_from_u64(7))?;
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
    dig: Dig,
    failures: usize,
}

impl Generator {
    /// Starts on a puzzle, unless the recipe asks for what cannot be made.
    pub fn new(recipe: &Recipe, rng: &mut dyn rand::Rng) -> Result<Self, GenerateError> {
        Ok(Self::start(recipe.plan()?, Random::new(rng.next_u64())))
    }

    pub(super) fn start(plan: Plan, mut random: Random) -> Self {
        Self { dig: Dig::new(&plan, &mut random), plan, random, failures: 0 }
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
        let usual_tries = match (self.plan.method, self.plan.technique) {
            (Method::Minimal, Some(_)) => 20 * PATIENCE as u64,
            (Method::Minimal, None) => 100,
            _ => 1,
        };
        let (done, usual) = (100 * self.failures as u64 + self.dig.progress(&self.plan) as u64, 100 * usual_tries);
        (if done <= usual { 90 * done / usual } else { 99 - 9 * usual / done }) as u8
    }

    fn step(&mut self, work: &mut Budget) -> Option<Generated> {
        let level = match self.dig.advance(&self.plan, work) {
            Dug::Partly => return None,
            Dug::ToLevel => Some(self.judge(work)?),
            Dug::Out => self.judge(work),
        };
        let Dig { givens, solution, .. } = std::mem::replace(&mut self.dig, Dig::new(&self.plan, &mut self.random));
        self.failures = if level.is_some() { 0 } else { self.failures.saturating_add(1) };
        level.map(|level| Generated { givens, solution, level })
    }

    /// The level of the puzzle as it stands, if it is what the plan asks for. The cheapest tests come first.
    fn judge(&self, work: &mut Budget) -> Option<Level> {
        let (Plan { shape, level: wanted, technique, may_be_harder, .. }, givens) = (self.plan, &self.dig.givens);
        if technique.is_some_and(|technique| !facts::calls_for(givens, technique, work)) {
            return None;
        }
        let ceiling = if may_be_harder && self.failures >= PATIENCE { *levels(shape).last()? } else { wanted };
        let level = facts::level(givens, ceiling, work).filter(|&level| level >= wanted)?;
        technique.is_none_or(|technique| facts::path_uses(givens, technique, work)).then_some(level)
    }
}
