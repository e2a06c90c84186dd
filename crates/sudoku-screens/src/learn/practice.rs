//! Positions in which a chosen technique is the next step.

use rand::Rng;
use sudoku_core::game::{Edit, Game};
use sudoku_core::generate::{Recipe, Shuffle, generate};
use sudoku_core::logic::{Position, Step, Technique};
use sudoku_core::{Candidate, DigitSet, Grid, Shape};

use crate::steps::{find_step, unique_position};
use crate::worker::Context;

/// A technique's id and its puzzles on each line: one for its lesson, or several if it is rare. To remake it:
/// `cargo run --release -p sudoku-core --example practice > crates/sudoku-screens/src/learn/practice.txt`
const SHIPPED: &str = include_str!("practice.txt");
const SHAPE: Shape = Shape::CLASSIC;

/// How long the generator may try before a shipped puzzle is taken.
const GENERATING_MS: u64 = 350;
/// A shuffle changes the order in which steps are met, so it can bring another one to the front.
const SHUFFLES: usize = 8;

fn shipped(technique: Technique) -> Vec<Grid> {
    let puzzles =
        SHIPPED.lines().find_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' ')).unwrap_or_default();
    // Not `parse`, which would bring the tables of text encodings into the worker.
    let grid = |line: &str| Grid::from_values(SHAPE, &line.bytes().map(|byte| byte - b'0').collect::<Vec<_>>()).ok();
    puzzles.split(' ').filter_map(grid).collect()
}

/// Follows the hints up to the first that uses `technique`.
fn reach(givens: &Grid, technique: Technique) -> Option<(Position, Step)> {
    let mut position = unique_position(givens);
    loop {
        let step = find_step(&position).ok()?;
        if step.technique() == technique {
            return Some((position, step));
        }
        position.apply(&step);
    }
}

/// The worked example of a lesson.
pub fn example(technique: Technique) -> Option<(Position, Step)> {
    reach(shipped(technique).first()?, technique)
}

/// A game that has been played up to where `technique` is the next hint.
pub fn game(cx: &Context, technique: Technique) -> Option<Game> {
    let position = generated(cx, technique).or_else(|| shuffled_from_shipped(cx, technique))?;
    let notes: Vec<DigitSet> = SHAPE.cells().map(|cell| position.candidates(cell)).collect();
    let complete = notes != position.grid().candidates();
    let notes = if complete { notes } else { vec![DigitSet::EMPTY; notes.len()] };
    let mut game = Game::new(position.givens().clone());
    game.play(&Edit::Import { values: position.grid(), notes: &notes, complete }, 0);
    Some(game)
}

fn generated(cx: &Context, technique: Technique) -> Option<Position> {
    if shipped(technique).len() > 1 {
        return None;
    }
    let rng = &mut cx.rng();
    let puzzle =
        cx.within(GENERATING_MS, |budget| generate(&Recipe::new(SHAPE).technique(technique), rng, budget)).ok()?;
    Some(reach(&puzzle.givens, technique)?.0)
}

/// A shipped position with its rows, columns and digits shuffled.
fn shuffled_from_shipped(cx: &Context, technique: Technique) -> Option<Position> {
    let puzzles = shipped(technique);
    let chosen = (cx.rng().next_u32() as usize).checked_rem(puzzles.len())?;
    let (original, _) = reach(&puzzles[chosen], technique)?;
    let mut shuffles = (0..SHUFFLES).map(|_| shuffled(&original, &Shuffle::new(SHAPE, &mut cx.rng())));
    let keeps = |position: &Position| find_step(position).is_ok_and(|step| step.technique() == technique);
    Some(shuffles.find(keeps).unwrap_or(original))
}

fn shuffled(original: &Position, shuffle: &Shuffle) -> Position {
    let mut position = unique_position(&shuffle.grid(original.givens()));
    for cell in SHAPE.cells() {
        let moved = |digit| shuffle.candidate(Candidate::new(cell, digit));
        match original.grid()[cell] {
            Some(digit) => position.place(moved(digit)),
            None => (SHAPE.digits() - original.candidates(cell)).iter().for_each(|digit| position.strike(moved(digit))),
        }
    }
    position
}
