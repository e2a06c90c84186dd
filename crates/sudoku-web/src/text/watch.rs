//! Watch it solve.

use sudoku_core::solve::watch::{Counts, Event, Goal, Method};
use sudoku_core::{House, HouseKind};

use super::cell_name;
use crate::scene::Picture;

pub const TITLE: &str = "Watch it solve";
pub const METHOD: &str = "Method";
pub const SPEED: &str = "Speed";
pub const PLAY: &str = "Play";
pub const AGAIN: &str = "Watch again";
pub const STEP: &str = "Step";
pub const RESET: &str = "Reset";
pub const COMPARE: &str = "Compare";
pub const COMPARISON: &str = "The methods compared";
pub const COMPARING: &str = "Running all four methods…";
pub const CATCHING_UP: &str = "Finding your place in the search…";
pub const TERMS: &str = "A guess is a digit tried where there was a choice, and a backtrack is a guess taken back. \
    A step places a digit, removes one or meets a dead end. Pick a method to watch.";

pub const fn name(method: Method) -> &'static str {
    match method {
        Method::Backtracking => "Plain backtracking",
        Method::FewestCandidates => "Fewest candidates",
        Method::Propagation => "Constraint propagation",
        _ => "Dancing Links",
    }
}

pub const fn about(method: Method) -> &'static str {
    match method {
        Method::Backtracking => "Fills the cells in reading order, and backs up when stuck. Guesses are ringed.",
        Method::FewestCandidates => "Always fills the cell with the fewest candidates. Guesses are ringed.",
        Method::Propagation => "Places every forced digit before it guesses. Guesses are ringed.",
        _ => "Takes the cell or missing digit with the fewest options. Guesses are ringed.",
    }
}

pub fn event(picture: &Picture, event: Event) -> String {
    let shape = picture.shape();
    let place = |cell| cell_name(shape, cell);
    match event {
        Event::Guess(moved) | Event::Forced(moved, _) | Event::Undo(moved) => {
            let (digit, cell) = (picture.symbol(moved.digit.get()), place(moved.cell));
            match event {
                Event::Guess(_) => format!("Guesses {digit} in {cell}."),
                Event::Forced(_, Goal::Cell(_)) => format!("Only {digit} fits in {cell}."),
                Event::Forced(_, Goal::House(unit, _)) => format!("In {}, {digit} fits only in {cell}.", house(unit)),
                _ => format!("Takes {digit} back from {cell}."),
            }
        }
        Event::DeadEnd(Goal::Cell(cell)) => format!("Dead end: nothing fits in {}.", place(cell)),
        Event::DeadEnd(Goal::House(unit, digit)) => {
            format!("Dead end: {} has no place for {}.", house(unit), picture.symbol(digit.get()))
        }
        Event::Solved => "Solved.".into(),
        _ => "No solution: every possibility ends in a dead end.".into(),
    }
}

fn house(house: House) -> String {
    let kind = match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        _ => "box",
    };
    format!("{kind} {}", house.index() + 1)
}

/// Each count's name and figures.
pub fn counts(counts: Counts) -> [(&'static str, String); 3] {
    [("Guesses", grouped(counts.guesses)), ("Backtracks", grouped(counts.backtracks)), ("Steps", grouped(counts.steps))]
}

/// What a screen reader hears when the search stands still.
pub fn spoken(story: &str, so_far: Counts, with_counts: bool) -> String {
    let wanted = counts(so_far).into_iter().filter(|_| with_counts && so_far.steps > 0);
    wanted.fold(story.into(), |speech, (name, count)| format!("{speech} {name}: {count}."))
}

/// A speed as it is shown, and as it is spoken.
pub fn speed(rate: u32) -> (String, String) {
    if rate == u32::MAX {
        return ("Fastest".into(), "Fastest".into());
    }
    let rate = grouped(rate.into());
    (format!("{rate}/s"), format!("Steps a second: {rate}"))
}

pub fn unfinished(seconds: u64) -> String {
    format!("+ Still searching after {seconds} seconds.")
}

fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
