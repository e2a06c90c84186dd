//! Levels: which techniques it takes to finish a puzzle.

use super::find::find_any;
use super::position::Position;
use super::technique::Technique;
use crate::{Budget, Level};

/// The share of cells, in percent, that a Beginner puzzle gives at the least.
const BEGINNER_GIVENS: usize = 44;

/// The first level whose techniques finish `position`.
///
/// `None` if those up to `ceiling` do not, or if the budget runs out. Nets finish every puzzle that has one solution,
/// so a position [known to be unique](Position::assume_unique) is Extreme as soon as the Expert techniques are stuck.
pub fn level(position: &Position, ceiling: Level, budget: &mut Budget) -> Option<Level> {
    grade(position, ceiling, budget).0.filter(|&level| level <= ceiling)
}

/// The level, and the hardest technique that was used.
pub(super) fn grade(start: &Position, ceiling: Level, budget: &mut Budget) -> (Option<Level>, Option<Technique>) {
    let mut position = start.clone();
    let mut hardest = None;
    let sweep = 1 + position.shape().cell_count() as u64 / 8;
    while position.empty_count() > 0 && budget.spend(sweep) {
        let used = if position.place_hidden_singles() {
            Some(Technique::HiddenSingle)
        } else if position.place_naked_singles() {
            Some(Technique::NakedSingle)
        } else {
            eliminate(&mut position, ceiling, budget)
        };
        if used.is_none() {
            let assured = ceiling == Level::Extreme && position.is_unique() && !position.is_broken();
            return ((assured && !budget.is_spent()).then_some(Level::Extreme), hardest);
        }
        hardest = hardest.max(used);
    }
    let cells = start.shape().cell_count();
    let generous = (cells - start.empty_count()) * 100 >= cells * BEGINNER_GIVENS;
    let floor = if generous { Level::Beginner } else { Level::Easy };
    (position.is_solved().then(|| hardest.map_or(floor, |technique| technique.level().max(floor))), hardest)
}

/// Applies instances of the easiest technique that has any, singles apart.
fn eliminate(position: &mut Position, ceiling: Level, budget: &mut Budget) -> Option<Technique> {
    if ceiling < Level::Medium || position.is_broken() {
        return None;
    }
    let ceiling = if position.is_unique() { ceiling.min(Level::Expert) } else { ceiling };
    for &technique in Technique::ALL.iter().filter(|technique| (Level::Medium..=ceiling).contains(&technique.level())) {
        let steps = find_any(position, technique, position.side(), budget);
        if !steps.is_empty() {
            steps.iter().for_each(|step| position.apply(step));
            return Some(technique);
        }
    }
    None
}
