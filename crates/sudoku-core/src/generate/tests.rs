//! A new technique changes hints, but no level, daily puzzle or seeded puzzle.
//!
//! In these tests [`Technique::ALL`] has one more than it has in a release: [`Technique::Peek`]. The puzzles written
//! out here are those that the first release makes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::plan::Plan;
use super::random::Random;
use super::*;
use crate::logic::{self, Position, Technique, TechniqueSet};
use crate::{Budget, Date, Grid, Level, Shape};

const HARD_DAILY_OF_2026_12_25: &str =
    "008471003064020005000000000803000070050302080040000306000000000200040930300268100";
const MEDIUM_DAILY_OF_2026_12_25: &str =
    "070050020100000706042700030000800009020516040400007000060001970704000002050070080";
const HARD_OF_SEED_7: &str = "..8.27..62....6.9.......1.5...69..1....4.5....6..83...5.9.......8.9....74..73.9..";
const POINTING_OF_SEED_7: &str = "2..48.67.......4..3...67..954...2......5.6......8...934..92...7..2.......37.45..1";

/// Enough for every puzzle here many times over.
fn budget() -> Budget<'static> {
    Budget::steps(5_000_000)
}

fn grid(cells: &str) -> Grid {
    cells.parse().unwrap()
}

/// The givens that `plan` would come to if it followed [`Technique::ALL`].
fn made_with_every_technique(plan: Plan, random: Random) -> Option<Grid> {
    let plan = Plan { techniques: TechniqueSet::ALL, ..plan };
    Generator::start(plan, random).advance(&mut budget()).map(|puzzle| puzzle.givens)
}

#[test]
fn a_new_technique_reaches_hints_but_changes_no_level() {
    let mut position = Position::new(&grid(HARD_DAILY_OF_2026_12_25));
    position.assume_unique(true);
    assert!(logic::path(&mut position.clone(), &mut budget()).any(|step| step.technique() == Technique::Peek));

    let with_every_technique = logic::level_using(TechniqueSet::ALL, position.clone(), Level::Extreme, &mut budget());
    assert_eq!(with_every_technique, Some(Level::Medium));
    assert_eq!(logic::level(&position, Level::Extreme, &mut budget()), Some(Level::Hard));
    assert_eq!(logic::rate(&position, &mut budget()).level, Some(Level::Hard));
}

#[test]
fn a_new_technique_changes_no_daily_puzzle() {
    for (level, released) in [(Level::Medium, MEDIUM_DAILY_OF_2026_12_25), (Level::Hard, HARD_DAILY_OF_2026_12_25)] {
        let which = Daily::new(Date::new(2026, 12, 25).unwrap(), level);
        assert_ne!(made_with_every_technique(which.plan().unwrap(), which.random()), Some(grid(released)));
        assert_eq!(daily(&which, &mut budget()).unwrap().givens, grid(released));
    }
}

#[test]
fn a_new_technique_changes_no_seeded_puzzle() {
    let classic = Recipe::new(Shape::CLASSIC);
    for (recipe, released) in
        [(classic.level(Level::Hard), HARD_OF_SEED_7), (classic.technique(Technique::Pointing), POINTING_OF_SEED_7)]
    {
        let rng = || Xoshiro256PlusPlus::seed_from_u64(7);
        assert_ne!(
            made_with_every_technique(recipe.plan().unwrap(), Random::new(rng().next_u64())),
            Some(grid(released))
        );
        assert_eq!(generate(&recipe, &mut rng(), &mut budget()).unwrap().givens, grid(released));
    }
}

#[test]
fn a_puzzle_can_be_made_for_a_new_technique() {
    let recipe = Recipe::new(Shape::CLASSIC).technique(Technique::Peek);
    let puzzle = generate(&recipe, &mut Xoshiro256PlusPlus::seed_from_u64(7), &mut budget()).unwrap();
    let mut position = Position::new(&puzzle.givens);
    assert!(logic::path(&mut position, &mut budget()).any(|step| step.technique() == Technique::Peek));
}
