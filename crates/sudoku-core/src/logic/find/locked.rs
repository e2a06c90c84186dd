//! Digits locked into part of a house: intersections, and naked and hidden subsets.

use super::search::{Flow, GO_ON, Search};
use crate::logic::bits::count;
use crate::logic::evidence::{Evidence, Role};
use crate::logic::technique::Technique;
use crate::{Cell, DigitSet, House, HouseKind};

/// Pointing, from a box to a line, or claiming, from a line to a box.
pub(super) fn intersection(search: &mut Search) -> Flow {
    let (position, layout) = (search.position, search.position.layout);
    let from_box = search.technique == Technique::Pointing;
    let widest = layout.shape.box_rows().max(layout.shape.box_columns());
    for &house in layout.houses.iter().filter(|house| (house.kind() == HouseKind::Box) == from_box) {
        search.spend(1 + position.missing(house).len() / 2)?;
        for digit in position.missing(house).iter() {
            let size = count(position.places(house, digit));
            if size < 2 || size > widest {
                continue;
            }
            let shared = layout.shared(position.spots(house, digit));
            for cover in shared.iter().filter(|&cover| count(position.places(cover, digit)) > size) {
                let removals = position.within(shared, digit, &|cell| !layout.home(cell).contains(house));
                let mut evidence = Evidence { houses: vec![house], covers: vec![cover], ..Evidence::default() };
                let cells: Vec<Cell> = position.spots(house, digit).collect();
                evidence.mark(Role::Pattern, &position.among(&cells, DigitSet::only(digit)));
                search.offer(search.step(removals, evidence))?;
            }
        }
    }
    GO_ON
}

pub(super) fn naked(search: &mut Search, size: usize) -> Flow {
    let (position, layout) = (search.position, search.position.layout);
    let mut sets = Vec::with_capacity(position.side());
    for house in layout.scan_order().filter(|&house| position.missing(house).len() > size) {
        sets.clear();
        sets.extend(layout.members(layout.number(house)).iter().map(|&cell| position.candidates(cell).bits()));
        search.choose(&sets, size, size, &mut |search, places, digits| {
            let digits = DigitSet::from_bits(digits);
            if digits.iter().all(|digit| position.places(house, digit) & !places == 0) {
                return GO_ON;
            }
            let cells: Vec<Cell> = layout.cells(house, places).collect();
            let shared = layout.shared(cells.iter().copied());
            let mut removals = Vec::new();
            for digit in digits.iter() {
                removals.extend(position.within(shared, digit, &|cell| !cells.contains(&cell)));
            }
            let acts_on = |&cover: &House| {
                cover == house || removals.iter().any(|removal| !layout.home(removal.cell).contains(house))
            };
            let mut evidence = Evidence { covers: shared.iter().filter(acts_on).collect(), ..Evidence::default() };
            evidence.mark(Role::Pattern, &position.among(&cells, digits));
            evidence.cells = cells;
            search.offer(search.step(removals, evidence))
        })?;
    }
    GO_ON
}

pub(super) fn hidden(search: &mut Search, size: usize) -> Flow {
    let (position, layout) = (search.position, search.position.layout);
    let all = layout.shape.digits();
    let mut sets = Vec::with_capacity(position.side());
    for house in layout.scan_order().filter(|&house| position.missing(house).len() > size) {
        sets.clear();
        sets.extend(all.iter().map(|digit| position.places(house, digit)));
        search.choose(&sets, size, size, &mut |search, digits, places| {
            let digits = DigitSet::from_bits(digits);
            if layout.cells(house, places).all(|cell| (position.candidates(cell) - digits).is_empty()) {
                return GO_ON;
            }
            let cells: Vec<Cell> = layout.cells(house, places).collect();
            let mut evidence = Evidence { houses: vec![house], ..Evidence::default() };
            evidence.mark(Role::Pattern, &position.among(&cells, digits));
            search.offer(search.step(position.among(&cells, all - digits), evidence))
        })?;
    }
    GO_ON
}
