//! Prints the puzzles that the game ships for its lessons: a technique's id and its puzzles on each line, the one with
//! the clearest example first. Arguments, if there are any, are the ids to do.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use sudoku_core::generate::{GenerateError, Generator, Recipe, generate};
use sudoku_core::logic::{self, Position, Technique};
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Grid, Level, Shape, Symbols};

const SHAPE: Shape = Shape::CLASSIC;
/// Steps spent on looking for more puzzles than are kept, to choose from.
const SEARCH_STEPS: u64 = 100_000_000;
/// The most steps that the hints may take to reach the technique, because a player waits for them.
const MOST_STEPS_TO_REACH: u64 = 1_500_000;
const MOST_TO_CHOOSE_FROM: usize = 30;
/// How many are kept of a technique that the game might not find in time. Others need only their example.
const KEPT_IF_RARE: usize = 3;
/// Changes without a gain after which breeding starts again from a new puzzle.
const MOST_IDLE_CHANGES: usize = 3000;
/// How many puzzles are bred from.
const POPULATION: usize = 30;

fn main() -> Result<(), GenerateError> {
    let ids: Vec<String> = std::env::args().skip(1).collect();
    for &technique in Technique::ALL.iter().filter(|technique| ids.is_empty() || ids.contains(&technique.id().into())) {
        let rng = &mut Rng::seed_from_u64(1);
        let mut generator = Generator::new(&Recipe::new(SHAPE).technique(technique), rng)?;
        let mut budget = Budget::steps(SEARCH_STEPS);
        let is_quick = |givens: &Grid| clutter(givens, technique).is_some();
        let found = std::iter::from_fn(|| generator.advance(&mut budget)).map(|puzzle| puzzle.givens);
        let mut puzzles: Vec<Grid> = found.filter(is_quick).take(MOST_TO_CHOOSE_FROM).collect();
        let kept = if puzzles.len() == MOST_TO_CHOOSE_FROM { 1 } else { KEPT_IF_RARE };
        while puzzles.len() < kept {
            let start = generate(&Recipe::new(SHAPE).level(Level::Expert), rng, &mut Budget::unlimited())?;
            puzzles.extend(breed(start.givens, technique, rng).filter(is_quick));
        }
        puzzles.sort_by_cached_key(|givens| clutter(givens, technique));
        let line = |givens: &Grid| givens.values().map(|value| char::from(b'0' + value)).collect::<String>();
        println!("{} {}", technique.id(), puzzles[..kept].iter().map(line).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}

fn start(givens: &Grid) -> Position {
    let mut position = Position::new(givens);
    position.assume_unique(true);
    position
}

/// How much there is to read in the first use of `technique`, and to see around it. `None` if it comes too late.
fn clutter(givens: &Grid, technique: Technique) -> Option<usize> {
    let mut position = start(givens);
    // A nested net comes only after a search for every other net.
    let mut budget =
        if technique == Technique::NestedNet { Budget::unlimited() } else { Budget::steps(MOST_STEPS_TO_REACH) };
    let step = logic::path(&mut position, &mut budget).find(|step| step.technique() == technique)?;
    Some(step.text(Symbols::Numbers).len() + candidate_count(&position))
}

fn candidate_count(position: &Position) -> usize {
    SHAPE.cells().map(|cell| position.candidates(cell).len()).sum()
}

/// Changes a few clues at a time in the puzzles that are nearest to needing `technique`. Chance alone takes millions
/// of puzzles to bring the rarest.
fn breed(givens: Grid, technique: Technique, rng: &mut Rng) -> Option<Grid> {
    let mut population = vec![(0, givens)];
    let mut idle = 0;
    while idle < MOST_IDLE_CHANGES {
        idle += 1;
        let parent = &population[usize::from(rng.random_range(0..population.len() as u8))].1;
        let Some(child) = mutate(parent, rng).filter(|child| population.iter().all(|(_, kept)| kept != child)) else {
            continue;
        };
        let nearness = if technique == Technique::NestedNet { resistance(&child) } else { nearness(&child, technique) };
        match nearness {
            None if clutter(&child, technique).is_some() => return Some(child),
            None => {}
            Some(nearness) => {
                if nearness > population[population.len() - 1].0 {
                    idle = 0;
                }
                population.insert(population.partition_point(|&(other, _)| other > nearness), (nearness, child));
                population.truncate(POPULATION);
            }
        }
    }
    None
}

/// A puzzle with one solution that differs from `givens` in a few clues.
fn mutate(givens: &Grid, rng: &mut Rng) -> Option<Grid> {
    let outcome = |grid: &Grid| solve(grid, 2, &mut Budget::unlimited());
    let mut child = givens.clone();
    for _ in 0..rng.random_range(1..3u8) {
        let (cell, _) = givens.filled().nth(rng.random_range(0..givens.filled().count() as u8).into())?;
        child.set(cell, None);
    }
    while outcome(&child).status() == Status::Multiple {
        let cell = SHAPE.cell(rng.random_range(0..81u8).into())?;
        let mut tried = child.clone();
        tried.set(cell, child[cell].or(SHAPE.digit(rng.random_range(1..10u8).into())));
        if outcome(&tried).count() > 0 {
            child = tried;
        }
    }
    for (cell, digit) in child.clone().filled() {
        child.set(cell, None);
        if outcome(&child).status() != Status::Unique {
            child.set(cell, Some(digit));
        }
    }
    Some(child)
}

/// The rank of the hardest hint that is given while `technique` is on the board too. `None` if it is itself a hint.
fn nearness(givens: &Grid, technique: Technique) -> Option<usize> {
    let (mut position, budget) = (start(givens), &mut Budget::unlimited());
    let mut nearest = 0;
    while let Some(step) = logic::next_step(&position, budget).filter(|step| step.technique() <= technique) {
        if step.technique() == technique {
            return None;
        }
        if !logic::find_all(&position, technique, budget).is_empty() {
            nearest = nearest.max(step.technique() as usize);
        }
        position.apply(&step);
    }
    Some(nearest)
}

/// The candidates that outlast each round of all the plain nets, summed. `None` if those get stuck.
fn resistance(givens: &Grid) -> Option<usize> {
    let (mut position, mut total) = (start(givens), 0);
    while !position.is_solved() {
        let techniques = [Technique::HiddenSingle, Technique::NakedSingle, Technique::ForcingNet];
        let mut rounds = techniques.iter().map(|&next| logic::find_all(&position, next, &mut Budget::unlimited()));
        let steps = rounds.find(|steps| !steps.is_empty())?;
        steps.iter().for_each(|step| position.apply(step));
        total += if steps[0].placements().is_empty() { candidate_count(&position) } else { 0 };
    }
    Some(total)
}
