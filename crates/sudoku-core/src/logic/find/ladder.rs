//! The order and the difficulties of Sudoku Explainer, with the few patterns that only its scale knows.

use super::chains::{self, Rule};
use super::graph::{GROUP, HOUSE};
use super::search::{Flow, GO_ON, Search, length_bonus};
use super::trial::Reach;
use super::uniqueness::{Deadly, grave_extras};
use super::{dispatch, nets, run, sets};
use crate::logic::bits::is_single;
use crate::logic::evidence::Evidence;
use crate::logic::position::Position;
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique::{self, *};
use crate::{Budget, Candidate, Cell, DigitSet, HouseKind};

/// The longest unique loop that is looked for.
const LONGEST_LOOP: usize = 10;

/// A technique, or the family of a pattern that is none; how to find it; and its difficulty in tenths.
struct Rung(Technique, fn(&mut Search) -> Flow, fn(&Step) -> u8);

const fn plain(technique: Technique) -> Rung {
    Rung(technique, dispatch, |step| step.difficulty)
}

const LADDER: &[Rung] = &[
    plain(FullHouse),
    Rung(HiddenSingle, dispatch, |step| if step.evidence.houses[0].kind() == HouseKind::Box { 12 } else { 15 }),
    Rung(Pointing, direct, |_| 17),
    Rung(Claiming, direct, |_| 19),
    Rung(HiddenPair, direct, |_| 20),
    plain(NakedSingle),
    Rung(HiddenTriple, direct, |_| 25),
    plain(Pointing),
    plain(Claiming),
    plain(NakedPair),
    plain(XWing),
    plain(HiddenPair),
    plain(NakedTriple),
    plain(Swordfish),
    plain(HiddenTriple),
    plain(Skyscraper),
    plain(TwoStringKite),
    plain(TurbotFish),
    Rung(GroupedAic, |search| one_digit(search, 3), |_| 43),
    plain(XyWing),
    plain(XyzWing),
    Rung(UniqueRectangle, unique_loops, |step| step.difficulty),
    plain(NakedQuad),
    plain(Jellyfish),
    plain(HiddenQuad),
    Rung(XChain, |search| one_digit(search, 5), |_| 54),
    Rung(GroupedAic, |search| one_digit(search, 5), |_| 57),
    Rung(AlsXz, |search| sets::xz_within(search, 1, 3), |_| 55),
    plain(BugPlusOne),
    Rung(BugPlusOne, grave, |_| 57),
    Rung(XChain, |search| one_digit(search, 7), |_| 58),
    Rung(GroupedAic, |search| one_digit(search, 7), |_| 59),
    Rung(AlsXz, |search| sets::xz_within(search, 1, 4), |_| 63),
    Rung(AlsXz, |search| sets::xz_within(search, 1, 5), |_| 66),
    plain(XChain),
    Rung(XyChain, dispatch, chain_difficulty),
    Rung(Aic, dispatch, chain_difficulty),
    Rung(ForcingNet, |search| nets::flat(search, Reach::OneDigit), |step| 75 + length_bonus(step.size)),
    plain(ForcingChain),
    plain(ForcingNet),
    plain(NestedNet),
];

/// Takes the easiest step, and returns its technique and difficulty. Once the rating has `reached` that of naked
/// singles, they cannot raise it, and are all placed first.
pub(in crate::logic) fn climb(position: &mut Position, reached: u8, budget: &mut Budget) -> Option<(Technique, u8)> {
    while reached >= NakedSingle.difficulty() && (position.place_hidden_singles() || position.place_naked_singles()) {}
    if position.is_solved() || position.is_broken() {
        return None;
    }
    let (step, difficulty) = LADDER.iter().find_map(|&Rung(technique, finder, difficulty)| {
        let step =
            run(Search { position, technique, budget, limit: 1, hasty: false, steps: Vec::new() }, finder).pop()?;
        Some((step, difficulty))
    })?;
    position.apply(&step);
    Some((step.technique, difficulty(&step)))
}

fn chain_difficulty(step: &Step) -> u8 {
    let through_cells = step.evidence.houses.is_empty();
    match step.detail {
        Detail::Loop if through_cells => 65 + length_bonus(step.size - 1),
        Detail::Loop => 70 + length_bonus(step.size - 1),
        _ => step.difficulty,
    }
}

/// Chains on one digit with this many links, through groups if the technique has them.
fn one_digit(search: &mut Search, links: usize) -> Flow {
    let ways: &[_] = if search.technique == GroupedAic { &[HOUSE | GROUP] } else { &[HOUSE] };
    chains::follow(search, Rule { ways, shortest: links, longest: links })
}

/// The hidden single that an instance of the technique at once leaves in a house of the kind it started from. Only
/// the placement is kept.
fn direct(search: &mut Search) -> Flow {
    let position = search.position;
    for step in super::find(position, search.technique, usize::MAX, search.budget) {
        let mut after = position.clone();
        after.apply(&step);
        let origin = step.evidence.houses[0];
        for &Candidate { cell, digit } in &step.removals {
            let Some(house) = position.layout.home(cell).get(origin.kind()) else { continue };
            if is_single(after.places(house, digit)) {
                let placements = after.spots(house, digit).map(|cell| Candidate::new(cell, digit)).collect();
                search.offer(Step { placements, ..search.step(Vec::new(), Evidence::default()) })?;
            }
        }
    }
    GO_ON
}

/// A BUG with several extra candidates, all of one digit: one of them is true.
fn grave(search: &mut Search) -> Flow {
    let extras = grave_extras(search.position).unwrap_or_default();
    let Some(digit) = extras.iter().map(|extra| extra.digit).collect::<DigitSet>().single() else { return GO_ON };
    let cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    search.offer(search.step(search.position.seeing(&cells, digit), Evidence::default()))
}

/// Unique rectangles and longer loops in which every cell still has both digits.
fn unique_loops(search: &mut Search) -> Flow {
    let position = search.position;
    let mut easiest: Option<Step> = None;
    for start in position.shape().cells().filter(|&cell| position.candidates(cell).len() == 2) {
        extend_loop(search, &mut vec![start], &mut easiest)?;
    }
    search.steps.extend(easiest);
    GO_ON
}

fn extend_loop(search: &mut Search, cells: &mut Vec<Cell>, easiest: &mut Option<Step>) -> Flow {
    let (position, layout) = (search.position, search.position.layout);
    let (start, last) = (cells[0], cells[cells.len() - 1]);
    let pair = position.candidates(start);
    search.spend(position.side())?;
    if cells.len() >= 4 && is_deadly(position, cells) {
        Deadly { position, cells, pair }.ways_out(search)?;
        let bonus = [0, 1, 2, 5][cells.len() / 2 - 2];
        let found = search.steps.pop().map(|step| Step { difficulty: step.difficulty + bonus, ..step });
        *easiest = easiest.take().into_iter().chain(found).min_by_key(|step| step.difficulty);
        return GO_ON;
    }
    let Some(digit) = pair.first().filter(|_| cells.len() < LONGEST_LOOP) else { return GO_ON };
    let fits = |cell| {
        let clashes = cells.iter().rev().skip(1).step_by(2).any(|&other| layout.sees(cell, other));
        (pair - position.candidates(cell)).is_empty() && !cells.contains(&cell) && !clashes
    };
    for next in position.within(layout.home(last), digit, &fits) {
        cells.push(next.cell);
        let roof = cells.iter().map(|&cell| position.candidates(cell) - pair).filter(|extras| !extras.is_empty());
        if roof.clone().count() <= 2 || roof.fold(DigitSet::EMPTY, |all, extras| all | extras).len() == 1 {
            extend_loop(search, cells, easiest)?;
        }
        cells.pop();
    }
    GO_ON
}

/// Whether each house of each cell has a second one. Cells at even distance never see each other, so the two differ.
fn is_deadly(position: &Position, cells: &[Cell]) -> bool {
    let layout = position.layout;
    cells.iter().all(|&cell| layout.home(cell).iter().all(|house| !is_single(layout.places(house, cells))))
}
