//! Rectangles and the BUG.

use super::Part;
use super::names::{Names, cells_of, digits_of, number};
use crate::logic::evidence::{Evidence, Role};
use crate::logic::step::{Detail, Step};

use crate::{Candidate, Cell, DigitSet};

/// "rows 1 and 2, columns 3 and 7".
fn corners(names: Names, step: &Step) -> String {
    let lines = |kind| [0, 2].map(|at| names.shape.houses_of(step.evidence.cells[at]).nth(kind));
    let [rows, columns] = [0, 1].map(|kind| names.houses(&lines(kind).into_iter().flatten().collect::<Vec<_>>()));
    format!("{rows}, {columns}")
}

fn pair(step: &Step) -> DigitSet {
    digits_of(&step.evidence.marked(Role::Pattern))
}

pub(super) fn rectangle(names: Names, step: &Step) -> String {
    let (pair, way_out) = (names.digits(pair(step), "and"), way_out(names, step));
    format!("With only {pair} in the four corners, they could swap: two solutions. {way_out}")
}

pub(super) fn parts(names: Names, step: &Step) -> Vec<Part> {
    let mut shape = Evidence { cells: step.evidence.cells[..4].to_vec(), ..Evidence::default() };
    shape.mark(Role::Pattern, &step.evidence.marked(Role::Pattern));
    let danger = format!(
        "If the four corners at {} held only {}, those digits could swap places and the puzzle would have two \
         solutions. It has one, so some corner holds another digit.",
        corners(names, step),
        names.digits(pair(step), "and"),
    );
    vec![Part::new(&danger, shape), Part::new(&way_out(names, step), step.evidence.clone())]
}

fn way_out(names: Names, step: &Step) -> String {
    let (evidence, result) = (&step.evidence, names.ruled_out(&step.removals));
    let extras = evidence.marked(Role::Extra);
    let extra_digits = names.digits(digits_of(&extras), "or");
    match step.detail {
        Detail::OneExtraDigit => {
            format!("To prevent it, {} must be {extra_digits}. So {result}.", names.cells(&cells_of(&extras), "or"))
        }
        Detail::ExtraSubset => {
            let partners = evidence.marked(Role::Pivot);
            let (cells, digits) = (&evidence.cells[4..], digits_of(&partners) | digits_of(&extras));
            let (cells, digits) = (names.cells(cells, "and"), names.digits(digits, "and"));
            let house = names.houses(&evidence.covers);
            format!("One of them is {extra_digits}. With {cells}, that uses up {digits} in {house}, and {result}.")
        }
        Detail::Confined(digit) => {
            let (houses, digit) = (names.houses(&evidence.houses), names.digit(digit));
            let struck = names.a_digit(step.removals[0].digit);
            let place = names.cells(&cells_of(&step.removals), "or");
            format!(
                "In {houses}, the {digit} fits only in corners. So {struck} at {place} would force that pattern, and must go."
            )
        }
        _ => format!("Only one corner can hold anything else, so {result}."),
    }
}

pub(super) fn avoidable(names: Names, step: &Step) -> String {
    let evidence = &step.evidence;
    let mut deadly: Vec<Candidate> = evidence.marked(Role::Pattern);
    let open: Vec<Cell> = cells_of(&deadly);
    deadly.extend(evidence.sources.iter().map(|source| source.placed));
    let ending = match step.detail {
        Detail::OneWayOut => format!("{} are in, so {}.", number(4 - open.len()), names.ruled_out(&step.removals)),
        _ => way_out(names, step),
    };
    let (corners, pair) = (corners(names, step), names.digits(digits_of(&deadly), "and"));
    format!("No corner at {corners} is a given. With only {pair} there, they could swap: two solutions. {ending}")
}

pub(super) fn bug_plus_one(names: Names, step: &Step) -> String {
    let (cell, digit) = (names.cell(step.placements[0].cell), names.digit(step.placements[0].digit));
    format!(
        "Every empty cell has two candidates, except {cell}. Without its {digit}, each digit would have two places in \
         every row and column, and any solution would have a twin. The puzzle has just one, so the cell is {digit}."
    )
}
