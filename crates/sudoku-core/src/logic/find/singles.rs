//! Cells and digits with one choice left.

use std::cmp::Reverse;

use super::search::{Flow, GO_ON, Search};
use crate::logic::bits::is_single;
use crate::logic::evidence::{Evidence, Role, Source};
use crate::logic::position::Position;
use crate::{Candidate, Cell, Digit, DigitSet, House};

pub(super) fn full_house(search: &mut Search) -> Flow {
    let position = search.position;
    for house in position.layout.scan_order() {
        let Some(digit) = position.missing(house).single() else { continue };
        for cell in position.spots(house, digit) {
            place(search, Candidate::new(cell, digit), Evidence { houses: vec![house], ..Evidence::default() })?;
        }
    }
    search.spend(position.side())
}

pub(super) fn hidden(search: &mut Search) -> Flow {
    let position = search.position;
    for house in position.layout.scan_order() {
        search.spend(1 + position.side() / 8)?;
        for digit in position.missing(house).iter().filter(|&digit| is_single(position.places(house, digit))) {
            for cell in position.spots(house, digit) {
                let single = Candidate::new(cell, digit);
                place(search, single, cross_hatch(position, house, single))?;
            }
        }
    }
    GO_ON
}

pub(super) fn naked(search: &mut Search) -> Flow {
    let position = search.position;
    for cell in position.shape().cells() {
        if let Some(digit) = position.candidates(cell).single() {
            place(search, Candidate::new(cell, digit), surround(position, cell))?;
        }
    }
    search.spend(position.shape().cell_count() / 8)
}

fn place(search: &mut Search, single: Candidate, evidence: Evidence) -> Flow {
    let mut step = search.step(Vec::new(), evidence);
    step.placements.push(single);
    search.offer(step)
}

fn holder(position: &Position, house: House, digit: Digit) -> Option<Candidate> {
    let members = position.layout.members(position.layout.number(house));
    members.iter().find(|&&cell| position.grid()[cell] == Some(digit)).map(|&cell| Candidate::new(cell, digit))
}

/// Few placed digits that between them keep the single's digit out of the other empty cells of `house`.
fn cross_hatch(position: &Position, house: House, Candidate { cell, digit }: Candidate) -> Evidence {
    let layout = position.layout;
    let mut evidence = Evidence { houses: vec![house], ..Evidence::default() };
    let mut open = layout.members(layout.number(house)).to_vec();
    open.retain(|&other| other != cell && position.grid()[other].is_none());
    loop {
        let rays = open.iter().flat_map(|&cell| layout.home(cell).iter());
        let reach = |&ray: &House| Reverse(open.iter().filter(|&&cell| layout.home(cell).contains(ray)).count());
        let Some(ray) = rays.filter(|&ray| !position.missing(ray).contains(digit)).min_by_key(reach) else { break };
        evidence.sources.extend(holder(position, ray, digit).map(|placed| Source { placed, ray: Some(ray) }));
        open.retain(|&cell| !layout.home(cell).contains(ray));
    }
    for cell in open {
        evidence.mark(Role::Off, &[Candidate::new(cell, digit)]);
    }
    evidence
}

/// For each digit that `cell` cannot hold, a placed one that it sees, or else a mark that it was struck.
fn surround(position: &Position, cell: Cell) -> Evidence {
    let mut evidence = Evidence { cells: vec![cell], ..Evidence::default() };
    let ruled_out: DigitSet = position.shape().digits() - position.candidates(cell);
    for digit in ruled_out.iter() {
        match position.layout.home(cell).iter().find_map(|house| holder(position, house, digit)) {
            Some(placed) => evidence.sources.push(Source { placed, ray: None }),
            None => evidence.mark(Role::Off, &[Candidate::new(cell, digit)]),
        }
    }
    evidence
}
