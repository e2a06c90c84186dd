//! The techniques, one file for each family.

mod chains;
mod coloring;
mod fish;
mod graph;
pub(super) mod ladder;
mod locked;
mod nets;
mod search;
mod sets;
mod singles;
mod sue_de_coq;
mod trial;
mod uniqueness;

use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use crate::Budget;
use search::{Flow, Search};
use trial::Reach;

/// The instances of `technique` in `position`, none of them applied and no two with the same conclusions.
///
/// Chains are the shortest between their ends, and nested nets only those of the most promising candidates. If the
/// budget runs out, the result is what was found until then.
pub fn find_all(position: &Position, technique: Technique, budget: &mut Budget) -> Vec<Step> {
    if position.is_broken() { Vec::new() } else { find(position, technique, usize::MAX, budget) }
}

/// Up to `limit` instances of `technique`, the simplest first.
pub(super) fn find(position: &Position, technique: Technique, limit: usize, budget: &mut Budget) -> Vec<Step> {
    run(Search { position, technique, budget, limit, hasty: false, steps: Vec::new() }, dispatch)
}

/// The first `limit` instances of `technique` that turn up, however long.
pub(super) fn find_any(position: &Position, technique: Technique, limit: usize, budget: &mut Budget) -> Vec<Step> {
    run(Search { position, technique, budget, limit, hasty: true, steps: Vec::new() }, dispatch)
}

fn run(mut search: Search, finder: fn(&mut Search) -> Flow) -> Vec<Step> {
    if !search.budget.is_spent() && (search.position.is_unique() || !search.technique.needs_uniqueness()) {
        let _ = finder(&mut search);
    }
    search.steps
}

fn dispatch(search: &mut Search) -> Flow {
    use Technique::*;
    match search.technique {
        FullHouse => singles::full_house(search),
        HiddenSingle => singles::hidden(search),
        NakedSingle => singles::naked(search),
        Pointing | Claiming => locked::intersection(search),
        NakedPair => locked::naked(search, 2),
        NakedTriple => locked::naked(search, 3),
        NakedQuad => locked::naked(search, 4),
        HiddenPair => locked::hidden(search, 2),
        HiddenTriple => locked::hidden(search, 3),
        HiddenQuad => locked::hidden(search, 4),
        XWing | FinnedXWing => fish::find(search, 2),
        Swordfish | FinnedSwordfish => fish::find(search, 3),
        Jellyfish | FinnedJellyfish => fish::find(search, 4),
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | XyWing | WWing | RemotePair | XChain | XyChain
        | Aic | GroupedAic => chains::find(search),
        SimpleColoring => coloring::find(search),
        UniqueRectangle | HiddenRectangle => uniqueness::rectangles(search),
        AvoidableRectangle => uniqueness::avoidable(search),
        BugPlusOne => uniqueness::bug_plus_one(search),
        XyzWing => sets::xyz_wing(search),
        AlsXz => sets::xz(search),
        AlsXyWing => sets::xy_wing(search),
        SueDeCoq => sue_de_coq::find(search),
        ForcingChain => nets::flat(search, Reach::StrongLinks),
        ForcingNet => nets::flat(search, Reach::Singles),
        NestedNet => nets::nested(search),
    }
}
