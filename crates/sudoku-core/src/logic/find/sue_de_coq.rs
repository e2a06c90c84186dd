//! Sue de Coq: cells where a line crosses a box, with partners in each that have no digit in common, and as many
//! digits as cells in all. No digit can be used twice, so every one is used.

use std::ops::ControlFlow;

use super::search::{Flow, GO_ON, Search};
use crate::logic::bits::count;
use crate::logic::evidence::{Evidence, Role};
use crate::logic::step::Step;
use crate::{Cell, DigitSet, House, HouseKind};

const LARGEST_CORE: usize = 3;
const MOST_PARTNERS: usize = 4;

/// Some cells of a house, as their places in it, and their digits.
#[derive(Clone, Copy)]
struct Cells {
    house: House,
    places: u64,
    digits: DigitSet,
}

pub(super) fn find(search: &mut Search) -> Flow {
    let (position, layout) = (search.position, search.position.layout);
    for &block in layout.houses.iter().filter(|house| house.kind() == HouseKind::Box) {
        for &line in &layout.houses[..2 * position.side()] {
            let crossing = layout.places(line, layout.members(layout.number(block)));
            for size in 2..=count(crossing).min(LARGEST_CORE) {
                for core in subsets(search, line, crossing, size, usize::MAX)? {
                    if core.digits.len() >= size + 2 {
                        with_core(search, core, block)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// The choices of `size` empty cells among `places` that have at most `most` digits.
fn subsets(search: &mut Search, house: House, places: u64, size: usize, most: usize) -> ControlFlow<(), Vec<Cells>> {
    let position = search.position;
    let members = position.layout.members(position.layout.number(house)).iter().enumerate();
    let sets: Vec<u64> =
        members.map(|(place, &cell)| position.candidates(cell).bits() * (places >> place & 1)).collect();
    let mut found = Vec::new();
    search.choose(&sets, size, most, &mut |_, places, digits| {
        found.push(Cells { house, places, digits: DigitSet::from_bits(digits) });
        GO_ON
    })?;
    ControlFlow::Continue(found)
}

fn with_core(search: &mut Search, core: Cells, block: House) -> Flow {
    let layout = search.position.layout;
    let cells: Vec<Cell> = layout.cells(core.house, core.places).collect();
    let mut partners = [Vec::new(), Vec::new()];
    for (house, found) in [core.house, block].into_iter().zip(&mut partners) {
        for size in 1..=MOST_PARTNERS {
            found.extend(subsets(search, house, !layout.places(house, &cells), size, size + cells.len() - 1)?);
        }
        // A partner must take up more of the core's digits than it has to spare.
        found.retain(|partner| (partner.digits - core.digits).len() < count(partner.places));
    }
    search.spend(partners[0].len() * partners[1].len() / 8)?;
    for &in_line in &partners[0] {
        for &in_box in partners[1].iter().filter(|in_box| (in_box.digits & in_line.digits).is_empty()) {
            let size = cells.len() + count(in_line.places) + count(in_box.places);
            if (core.digits | in_line.digits | in_box.digits).len() == size && search.wants(size) {
                rank(search, core, [in_line, in_box])?;
            }
        }
    }
    GO_ON
}

fn rank(search: &mut Search, core: Cells, partners: [Cells; 2]) -> Flow {
    let position = search.position;
    let mut evidence = Evidence::default();
    for (part, role) in [(partners[0], Role::Pattern), (core, Role::Pivot), (partners[1], Role::Extra)] {
        let cells: Vec<Cell> = position.layout.cells(part.house, part.places).collect();
        evidence.mark(role, &position.among(&cells, part.digits));
        evidence.cells.extend(cells);
    }
    let mut removals = Vec::new();
    for (own, other) in [(partners[0], partners[1]), (partners[1], partners[0])] {
        let mut rest = position.layout.members(position.layout.number(own.house)).to_vec();
        rest.retain(|cell| !evidence.cells.contains(cell));
        removals.extend(position.among(&rest, (core.digits | own.digits) - other.digits));
        evidence.covers.push(own.house);
    }
    search.rank(Step { size: evidence.cells.len(), ..search.step(removals, evidence) })
}
