//! Prints the puzzles that the game ships for its lessons: a technique's id and its puzzles on each line, the one with
//! the clearest example first. Arguments, if there are any, are the ids to do.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::generate::{GenerateError, Generator, Recipe};
use sudoku_core::logic::{self, Position, Technique};
use sudoku_core::{Budget, Grid, Shape, Symbols};

/// Steps spent on looking for more puzzles than are kept, to choose from.
const BROWSING: u64 = 100_000_000;
const MOST_TO_CHOOSE_FROM: usize = 30;
/// How many are kept of a technique that the game might not find in time. Others need only their example.
const KEPT_IF_RARE: usize = 3;

fn main() -> Result<(), GenerateError> {
    let ids: Vec<String> = std::env::args().skip(1).collect();
    for &technique in Technique::ALL.iter().filter(|technique| ids.is_empty() || ids.contains(&technique.id().into())) {
        let recipe = Recipe::new(Shape::CLASSIC).technique(technique);
        let mut generator = Generator::new(&recipe, &mut Xoshiro256PlusPlus::seed_from_u64(1))?;
        let mut budget = Budget::steps(BROWSING);
        let mut puzzles: Vec<_> =
            std::iter::from_fn(|| generator.advance(&mut budget)).take(MOST_TO_CHOOSE_FROM).collect();
        let kept = if puzzles.len() == MOST_TO_CHOOSE_FROM { 1 } else { KEPT_IF_RARE };
        while puzzles.len() < kept {
            puzzles.extend(generator.advance(&mut Budget::unlimited()));
        }
        puzzles.sort_by_cached_key(|puzzle| clutter(&puzzle.givens, technique));
        let line = |givens: &Grid| givens.values().map(|value| char::from(b'0' + value)).collect::<String>();
        let lines: Vec<String> = puzzles[..kept].iter().map(|puzzle| line(&puzzle.givens)).collect();
        println!("{} {}", technique.id(), lines.join(" "));
    }
    Ok(())
}

/// How much there is to read in the first use of `technique`, and to see around it.
fn clutter(givens: &Grid, technique: Technique) -> Option<usize> {
    let mut position = Position::new(givens);
    position.assume_unique(true);
    let step = logic::path(&mut position, &mut Budget::unlimited()).find(|step| step.technique() == technique)?;
    let candidates: usize = givens.shape().cells().map(|cell| position.candidates(cell).len()).sum();
    Some(step.text(Symbols::Numbers).len() + candidates)
}
