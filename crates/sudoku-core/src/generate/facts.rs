//! What the generator asks about a puzzle. No answer depends on the order in which a solver searches.
//!
//! `taken` are the clues just taken from a puzzle that had one solution. `work` counts the steps and must not run out.

use crate::logic::{self, Position, Technique};
use crate::solve::{Status, nine, solve};
use crate::{Budget, Candidate, Grid, Level, Shape};

/// Steps for a look for a second solution, which spares the harder techniques most of their vain searches.
const QUICK_LOOK: u64 = 200_000;
/// Steps after which a hint path is not followed further.
const LONGEST_PATH: u64 = 20_000_000;

pub(super) fn is_still_unique(givens: &Grid, taken: &[Candidate], work: &mut Budget) -> bool {
    if givens.shape() == Shape::CLASSIC {
        taken.iter().all(|&clue| nine::has_other_solution(givens, clue, work) == Some(false))
    } else {
        // Singles settle most cases, in less time than the solver takes to start.
        level(givens, Level::Easy, work).is_some() || solve(givens, 2, work).status() == Status::Unique
    }
}

/// The puzzle's level, if it still has one solution and is within `ceiling`.
pub(super) fn level_if_unique(givens: &Grid, taken: &[Candidate], ceiling: Level, work: &mut Budget) -> Option<Level> {
    if ceiling > Level::Medium && work.share(QUICK_LOOK, |look| solve(givens, 2, look).status()) == Status::Multiple {
        return None;
    }
    // Up to Medium no technique assumes a single solution, so finishing proves that there is one.
    level(givens, ceiling, work).filter(|&level| level <= Level::Medium || is_still_unique(givens, taken, work))
}

/// The level of a puzzle that has one solution, if it is within `ceiling`.
pub(super) fn level(givens: &Grid, ceiling: Level, work: &mut Budget) -> Option<Level> {
    logic::level(&start(givens, work), ceiling, work)
}

/// Whether `technique` applies once the easier ones are stuck. That makes it likely to be on the hint path, and takes
/// far less time to find out.
pub(super) fn calls_for(givens: &Grid, technique: Technique, work: &mut Budget) -> bool {
    if technique.level() <= Level::Easy {
        return true;
    }
    let mut position = start(givens, work);
    if logic::level(&position, Level::ALL[technique.level() as usize - 1], work).is_some() {
        return false;
    }
    // Listing every forcing chain would take longer than the path.
    technique.level() == Level::Extreme || work.share(LONGEST_PATH, |work| comes_up(&mut position, technique, work))
}

fn comes_up(position: &mut Position, technique: Technique, work: &mut Budget) -> bool {
    loop {
        let mut found = Technique::ALL[..=technique as usize].iter().map(|&used| logic::find_all(position, used, work));
        match found.find(|steps| !steps.is_empty()) {
            Some(steps) if steps[0].technique() == technique => return true,
            Some(steps) => steps.iter().for_each(|step| position.apply(step)),
            None => return false,
        }
    }
}

/// Whether the hints use `technique`, and no forcing chain or net comes first unless it is one itself.
pub(super) fn path_uses(givens: &Grid, technique: Technique, work: &mut Budget) -> bool {
    let (mut position, ceiling) = (start(givens, work), technique.level().max(Level::Expert));
    work.share(LONGEST_PATH, |work| {
        let techniques = logic::path(&mut position, work).map(|step| step.technique());
        techniques.take_while(|used| used.level() <= ceiling).any(|used| used == technique)
    })
}

fn start(givens: &Grid, work: &mut Budget) -> Position {
    work.spend(givens.shape().cell_count() as u64);
    let mut position = Position::new(givens);
    position.assume_unique(true);
    position
}
