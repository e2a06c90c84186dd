//! The techniques, one file for each family.

mod locked;
mod search;
mod singles;

use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use crate::Budget;
use search::{GO_ON, Search};

/// The instances of `technique` in `position`, none of them applied and no two with the same conclusions.
///
/// If the budget runs out, these are the ones found until then.
pub fn find_all(position: &Position, technique: Technique, budget: &mut Budget) -> Vec<Step> {
    if position.is_broken() { Vec::new() } else { find(position, technique, usize::MAX, budget) }
}

/// Up to `limit` instances of `technique`, the simplest first.
pub(super) fn find(position: &Position, technique: Technique, limit: usize, budget: &mut Budget) -> Vec<Step> {
    use Technique::*;
    if budget.is_spent() || technique.needs_uniqueness() && !position.is_unique() {
        return Vec::new();
    }
    let mut search = Search { position, technique, budget, limit, steps: Vec::new() };
    let s = &mut search;
    let _ = match technique {
        FullHouse => singles::full_house(s),
        HiddenSingle => singles::hidden(s),
        NakedSingle => singles::naked(s),
        Pointing | Claiming => locked::intersection(s),
        NakedPair => locked::naked(s, 2),
        NakedTriple => locked::naked(s, 3),
        NakedQuad => locked::naked(s, 4),
        HiddenPair => locked::hidden(s, 2),
        HiddenTriple => locked::hidden(s, 3),
        HiddenQuad => locked::hidden(s, 4),
        _ => GO_ON,
    };
    search.steps
}
