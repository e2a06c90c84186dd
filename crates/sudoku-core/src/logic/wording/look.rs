//! Where to look, before the step is given away.

use super::Part;
use super::lists::{Join, cells_of};
use super::names::Names;
use crate::logic::evidence::Evidence;
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique::{NakedPair, NakedQuad, NakedTriple, SueDeCoq};
use crate::words::catalogue;
use crate::{Cell, House};

/// A pattern in more houses than this is pointed out by its cells.
const MOST_HOUSES: usize = 4;

pub(super) fn look(names: Names, step: &Step) -> Part {
    let evidence = &step.evidence;
    if matches!(step.technique, NakedPair | NakedTriple | NakedQuad | SueDeCoq) {
        let houses = names.houses(&evidence.covers);
        Part::new(catalogue::StepLookAtEmptyCells { houses }, showing_houses(&evidence.covers))
    } else if let Detail::Proof(_) = step.detail {
        let cell = step.removals[0].cell;
        Part::new(catalogue::StepLookByTrial { cell: names.cell(cell) }, showing_cells(&[cell]))
    } else if !evidence.cells.is_empty() {
        at_cells(names, &evidence.cells)
    } else if evidence.houses.len() <= MOST_HOUSES {
        at_houses(names, step)
    } else {
        let cells = cells_of(&evidence.candidates());
        match evidence.digits().single() {
            Some(digit) => Part::new(catalogue::StepLookAtDigit { digit: names.digit(digit) }, showing_cells(&cells)),
            None => at_cells(names, &cells),
        }
    }
}

fn at_houses(names: Names, step: &Step) -> Part {
    let (houses, area) = (names.houses(&step.evidence.houses), showing_houses(&step.evidence.houses));
    match step.evidence.digits().single() {
        // To name the digit of a placement would give it away.
        Some(digit) if step.placements.is_empty() => {
            Part::new(catalogue::StepLookAtDigitInHouses { digit: names.digit(digit), houses }, area)
        }
        _ => Part::new(catalogue::StepLookAtHouses { houses }, area),
    }
}

fn at_cells(names: Names, cells: &[Cell]) -> Part {
    let message = catalogue::StepLookAtCells { cells: names.cells(cells, Join::And), count: cells.len() };
    Part::new(message, showing_cells(cells))
}

fn showing_houses(houses: &[House]) -> Evidence {
    Evidence { houses: houses.to_vec(), ..Evidence::default() }
}

fn showing_cells(cells: &[Cell]) -> Evidence {
    Evidence { cells: cells.to_vec(), ..Evidence::default() }
}
