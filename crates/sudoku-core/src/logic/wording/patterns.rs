//! Fish, colouring and the XYZ-Wing.

use super::names::{Names, cells_of, kind};
use crate::DigitSet;
use crate::logic::evidence::Role;
use crate::logic::step::{Detail, Step};

pub(super) fn fish(names: Names, step: &Step) -> String {
    let (evidence, digit) = (&step.evidence, step.removals[0].digit);
    let (bases, covers) = (names.houses(&evidence.houses), names.houses(&evidence.covers));
    let (needed, cover, result) = (names.a_digit(digit), kind(evidence.covers[0]), names.ruled_out(&step.removals));
    format!(
        "{bases} each need {needed}, and it fits only in {covers}. However they are placed, each of those {cover}s \
         gets its {} from them. So {result}.",
        names.digit(digit)
    )
}

pub(super) fn finned_fish(names: Names, step: &Step) -> String {
    let (evidence, digit) = (&step.evidence, names.digit(step.removals[0].digit));
    let (bases, covers) = (names.houses(&evidence.houses), names.houses(&evidence.covers));
    let fin = names.cells(&cells_of(&evidence.marked(Role::Extra)), "or");
    let (cover, result) = (kind(evidence.covers[0]), names.ruled_out(&step.removals));
    format!(
        "In {bases}, the {digit} fits only in {covers}, or at {fin} (the fin). Either the fin takes the {digit} of its \
         box, or those {cover}s get theirs from these {}s. Both ways, {result}.",
        kind(evidence.houses[0])
    )
}

pub(super) fn coloring(names: Names, step: &Step) -> String {
    let (digit, result) = (names.digit(step.removals[0].digit), names.ruled_out(&step.removals));
    let ending = match step.detail {
        Detail::Wrap(house) => {
            format!("One kind is twice in {}, so it is the false one: {result}", names.house(house))
        }
        _ => format!("Either way, {result}"),
    };
    let side = |role, shapes: &str| {
        if names.drawn { shapes.into() } else { names.cells(&cells_of(&step.evidence.marked(role)), "and") }
    };
    format!(
        "Link cells that are the only two places for {digit} in a row, column or box. They take turns, so either {} \
         are all {digit}, or {} are. {ending}.",
        side(Role::Pattern, "the circles"),
        side(Role::Extra, "the squares"),
    )
}

pub(super) fn xyz_wing(names: Names, step: &Step) -> String {
    let (links, digit) = (&step.evidence.links, DigitSet::only(step.removals[0].digit));
    let (pivot, all) = (names.node(&links[0].from), names.digits(step.evidence.digits(), "or"));
    let shared = names.digits(digit, "");
    let case = |at: usize| {
        format!("If it is {}, then {} is {shared}", names.digit(links[at].from.digit), names.node(&links[at].to))
    };
    let result = names.ruled_out(&step.removals);
    format!("{pivot} is {all}. {}. {}. So one of the three is {shared}, and {result}.", case(0), case(1))
}
