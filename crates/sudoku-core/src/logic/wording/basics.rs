//! Singles, intersections and subsets.

use super::names::{Names, cells_of, kind, number};
use crate::logic::evidence::Role;
use crate::logic::step::Step;
use crate::{Candidate, House};

pub(super) fn full_house(names: Names, step: &Step) -> String {
    let (house, single) = (names.house(step.evidence.houses[0]), step.placements[0]);
    let (cell, digit) = (names.cell(single.cell), names.digit(single.digit));
    format!("{house} has one empty cell, and only {digit} is missing from it. So {cell} is {digit}.")
}

pub(super) fn hidden_single(names: Names, step: &Step) -> String {
    let (evidence, Candidate { cell, digit }) = (&step.evidence, step.placements[0]);
    let (house, symbol) = (evidence.houses[0], names.digit(digit));
    let rays: Vec<House> = evidence.sources.iter().filter_map(|source| source.ray).collect();
    let reach = if rays.len() > 5 { "the other empty cells".into() } else { names.houses(&rays) };
    let circled = if names.drawn { "circled" } else { "placed" };
    let hatched = match rays.len() {
        0 => String::new(),
        1 => format!("The {circled} {symbol} rules out {reach}. "),
        _ => format!("The {circled} {symbol}s rule out {reach}. "),
    };
    let struck = match &cells_of(&evidence.marked(Role::Off))[..] {
        [] => String::new(),
        cells => format!("It was ruled out earlier in {}. ", names.cells(cells, "and")),
    };
    let (place, needed, cell) = (names.house(house), names.a_digit(digit), names.cell(cell));
    format!("{place} needs {needed}. {hatched}{struck}Only {cell} is left.")
}

pub(super) fn naked_single(names: Names, step: &Step) -> String {
    let (cell, digit) = (names.cell(step.placements[0].cell), names.digit(step.placements[0].digit));
    let houses = if names.shape.has_boxes() { "row, column or box" } else { "row or column" };
    let seen = format!("The {} digits are already in its {houses}", if names.drawn { "circled" } else { "other" });
    let others = match step.evidence.digits() {
        struck if struck.is_empty() => seen,
        struck if struck.len() > 9 => format!("{seen}, or were ruled out earlier"),
        struck => format!("Earlier steps ruled out {}. {seen}", names.digits(struck, "and")),
    };
    format!("Think what {cell} can be. {others}. Only {digit} is left.")
}

pub(super) fn intersection(names: Names, step: &Step) -> String {
    let (house, cover, digit) = (step.evidence.houses[0], step.evidence.covers[0], step.removals[0].digit);
    format!(
        "{} needs {}, and every place for it is in {}. Whichever it takes, the rest of that {} cannot have one. So {}.",
        names.house(house),
        names.a_digit(digit),
        names.house(cover),
        kind(cover),
        names.ruled_out(&step.removals),
    )
}

pub(super) fn naked_subset(names: Names, step: &Step) -> String {
    let evidence = &step.evidence;
    format!(
        "{} can hold only {}. These {} cells use up those digits, so no other cell in {} can have them. So {}.",
        names.cells(&evidence.cells, "and"),
        names.digits(evidence.digits(), "and"),
        number(evidence.cells.len()),
        names.houses(&evidence.covers),
        names.ruled_out(&step.removals),
    )
}

pub(super) fn hidden_subset(names: Names, step: &Step) -> String {
    let evidence = &step.evidence;
    let cells = cells_of(&evidence.marked(Role::Pattern));
    format!(
        "In {}, the digits {} fit only in {}. They fill those {} cells, leaving no room for anything else. So {}.",
        names.house(evidence.houses[0]),
        names.digits(evidence.digits(), "and"),
        names.cells_in(evidence.houses[0], &cells),
        number(cells.len()),
        names.ruled_out(&step.removals),
    )
}
