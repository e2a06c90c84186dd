//! `sudoku_core::solve::watch`.

use std::fmt::Debug;
use std::hash::Hash;

use sudoku_core::solve::watch::{Counts, Event, Goal, Method, Stepper};
use sudoku_core::{Budget, Candidate, Cell, Digit, Grid, House};

use crate::AutoTraits;

implements!(Counts: Clone + Copy + Debug + Default + PartialEq + Eq + AutoTraits);
fields!(Counts { steps: u64, guesses: u64, backtracks: u64 });

implements!(Event: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
const _: fn(Candidate) -> Event = Event::Guess;
const _: fn(Candidate, Goal) -> Event = Event::Forced;
const _: fn(Goal) -> Event = Event::DeadEnd;
const _: fn(Candidate) -> Event = Event::Undo;
variants!(Event: Solved, Exhausted);
functions! { in Event;
    const fn is_verdict(this: Event) -> bool;
}

implements!(Goal: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
const _: fn(Cell) -> Goal = Goal::Cell;
const _: fn(House, Digit) -> Goal = Goal::House;

implements!(Method: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);
variants!(Method: Backtracking, FewestCandidates, Propagation, DancingLinks);
const _: &[Method] = Method::ALL;

implements!(Stepper: Unpin);
functions! { in Stepper;
    fn new(givens: &Grid, method: Method) -> Stepper;
    fn step(this: &mut Stepper) -> Event;
    fn run(this: &mut Stepper, budget: &mut Budget<'_>) -> Option<Event>;
    fn grid(this: &Stepper) -> &Grid;
    fn guessed_cells(this: &Stepper) -> impl Iterator<Item = Cell>;
    fn last_event(this: &Stepper) -> Option<Event>;
    fn counts(this: &Stepper) -> Counts;
}
