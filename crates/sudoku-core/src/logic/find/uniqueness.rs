//! Patterns that would give the puzzle a second solution, and so cannot be completed.
//!
//! If cells that are not givens hold two digits, and each house has two of them or none, the digits can swap.

use super::search::{Flow, GO_ON, Search};
use crate::logic::bits::count;
use crate::logic::evidence::{Evidence, Link, Role, Source};
use crate::logic::position::Position;
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique;
use crate::{Candidate, Cell, Digit, DigitSet, House};

/// The most cells that join a rectangle's extra digits in a naked subset.
const LARGEST_SUBSET: usize = 3;

/// Visits the rectangles at `corner` whose corners, taken in turn from it, are `usable` and could swap their digits.
fn each_rectangle(
    search: &mut Search,
    corner: Cell,
    usable: &dyn Fn(Cell) -> bool,
    visit: &mut dyn FnMut(&mut Search, [Cell; 4]) -> Flow,
) -> Flow {
    let (layout, shape) = (search.position.layout, search.position.shape());
    let (row, column) = (layout.members(shape.row(corner)), layout.members(shape.side() + shape.column(corner)));
    let in_box = |cell| layout.shared([corner, cell]).iter().count() == 2;
    for &across in row.iter().filter(|&&cell| cell != corner && usable(cell)) {
        search.spend(shape.side() / 2)?;
        for &down in column.iter().filter(|&&cell| cell != corner && usable(cell)) {
            let opposite = Cell::from_index(across.index() + down.index() - corner.index());
            if usable(opposite) && (!shape.has_boxes() || in_box(across) != in_box(down)) {
                visit(search, [corner, across, opposite, down])?;
            }
        }
    }
    GO_ON
}

/// Unique or hidden rectangles. A corner may have lost one of the two digits, as long as they can still alternate.
pub(super) fn rectangles(search: &mut Search) -> Flow {
    let position = search.position;
    for corner in position.shape().cells().filter(|&cell| position.candidates(cell).len() == 2) {
        let pair = position.candidates(corner);
        let usable = |cell| !(position.candidates(cell) & pair).is_empty();
        each_rectangle(search, corner, &usable, &mut |search, cells| {
            let both = |at: usize| position.candidates(cells[at]) & position.candidates(cells[at + 2]) & pair;
            let pattern = Deadly { position, cells: &cells, pair };
            if both(0).is_empty() || both(1).is_empty() || both(0) | both(1) != pair {
                GO_ON
            } else if search.technique == Technique::HiddenRectangle {
                pattern.hidden(search)
            } else {
                pattern.ways_out(search)
            }
        })?;
    }
    GO_ON
}

/// Empty cells, in turn round a rectangle or a longer loop, that must not all take a digit of `pair`.
pub(super) struct Deadly<'a> {
    pub position: &'a Position,
    pub cells: &'a [Cell],
    pub pair: DigitSet,
}

impl Deadly<'_> {
    fn extras(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell) - self.pair
    }

    fn step(&self, search: &Search, removals: Vec<Candidate>, detail: Detail) -> Step {
        let mut evidence = Evidence { cells: self.cells.to_vec(), ..Evidence::default() };
        evidence.mark(Role::Pattern, &self.position.among(self.cells, self.pair));
        if matches!(detail, Detail::OneExtraDigit | Detail::ExtraSubset) {
            evidence.mark(Role::Extra, &self.position.among(self.cells, self.position.shape().digits() - self.pair));
        }
        Step { detail, ..search.step(removals, evidence) }
    }

    /// Reasons from the cells that have other candidates, the roof, one of which must take one.
    pub fn ways_out(&self, search: &mut Search) -> Flow {
        let position = self.position;
        let roof: Vec<Cell> = self.cells.iter().copied().filter(|&cell| !self.extras(cell).is_empty()).collect();
        let extras = roof.iter().fold(DigitSet::EMPTY, |extras, &cell| extras | self.extras(cell));
        if roof.len() == 1 {
            return search.rank(self.step(search, position.among(&roof, self.pair), Detail::OneWayOut));
        }
        if let Some(extra) = extras.single() {
            search.rank(Step { size: 1, ..self.step(search, position.seeing(&roof, extra), Detail::OneExtraDigit) })?;
        }
        let &[a, b] = &roof[..] else { return GO_ON };
        for house in position.layout.shared([a, b]).iter() {
            for digit in self.pair.iter() {
                self.confined(search, digit, &[house], position.among(&roof, self.pair - DigitSet::only(digit)))?;
            }
            self.subsets(search, house, &roof, extras)?;
        }
        if self.cells.len() == 4 && !position.layout.sees(a, b) {
            for digit in self.pair.iter() {
                let [first, second] = [a, b].map(|cell| position.layout.home(cell).iter().take(2));
                for (one, other) in first.zip(second) {
                    self.confined(search, digit, &[one, other], position.among(&roof, DigitSet::only(digit)))?;
                }
            }
        }
        GO_ON
    }

    /// The corner opposite the two-candidate one, when a digit of the pair has no other place in its row and column.
    fn hidden(&self, search: &mut Search) -> Flow {
        let far = self.cells[2];
        let lines: Vec<House> = self.position.layout.home(far).iter().take(2).collect();
        for digit in self.pair.iter() {
            self.confined(search, digit, &lines, self.position.among(&[far], self.pair - DigitSet::only(digit)))?;
        }
        GO_ON
    }

    /// Offers `removals` if, in each of `houses`, `digit` has no place outside the pattern.
    fn confined(&self, search: &mut Search, digit: Digit, houses: &[House], removals: Vec<Candidate>) -> Flow {
        let position = self.position;
        let is_confined = |&house: &House| {
            let places = position.places(house, digit);
            places != 0 && places & !position.layout.places(house, self.cells) == 0
        };
        if !houses.iter().all(is_confined) {
            return GO_ON;
        }
        let mut step = self.step(search, removals, Detail::Confined(digit));
        step.size = 1 + houses.len();
        step.evidence.houses = houses.to_vec();
        for &house in houses {
            let mut ends = position.spots(house, digit).map(|cell| Candidate::new(cell, digit).into());
            if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                step.evidence.links.push(Link { from, to, strong: true, house: Some(house) });
            }
        }
        search.rank(step)
    }

    /// The roof acts as one cell that holds the `extras`, and may form a naked subset in `house`.
    fn subsets(&self, search: &mut Search, house: House, roof: &[Cell], extras: DigitSet) -> Flow {
        let (position, layout) = (self.position, self.position.layout);
        let with_extras = |cell: &Cell| match position.candidates(*cell) {
            digits if digits.is_empty() || roof.contains(cell) => 0,
            digits => (digits | extras).bits(),
        };
        let sets: Vec<u64> = layout.members(layout.number(house)).iter().map(with_extras).collect();
        for size in 1..=LARGEST_SUBSET {
            search.choose(&sets, size, size + 1, &mut |search, places, digits| {
                let partners: Vec<Cell> = layout.cells(house, places).collect();
                let (digits, members) = (DigitSet::from_bits(digits), [roof, &partners].concat());
                let removals = digits.iter().flat_map(|digit| position.seeing(&members, digit)).collect();
                let mut step = self.step(search, removals, Detail::ExtraSubset);
                step.evidence.mark(Role::Pivot, &position.among(&partners, digits));
                step.evidence.cells.extend(partners);
                step.evidence.covers.push(house);
                search.rank(Step { size: 3 + size, difficulty: step.difficulty + size as u8, ..step })
            })?;
        }
        GO_ON
    }
}

/// Rectangles with two or three corners that the solver, not the setter, has filled.
pub(super) fn avoidable(search: &mut Search) -> Flow {
    let (position, grid) = (search.position, search.position.grid());
    let usable = |cell| position.givens()[cell].is_none();
    for (corner, digit) in grid.filled().filter(|&(cell, _)| usable(cell)) {
        each_rectangle(search, corner, &usable, &mut |search, cells| {
            let Some(other) = grid[cells[1]].or(grid[cells[3]]) else { return GO_ON };
            let deadly = [0, 1, 2, 3].map(|at| Candidate::new(cells[at], [digit, other][at % 2]));
            if deadly.iter().all(|&corner| position.has(corner) || grid[corner.cell] == Some(corner.digit)) {
                avoid(search, &deadly)?;
            }
            GO_ON
        })?;
    }
    GO_ON
}

/// Keeps the empty corners from all taking their `deadly` digit.
fn avoid(search: &mut Search, deadly: &[Candidate]) -> Flow {
    let position = search.position;
    let (mut evidence, mut open, mut extras) = (Evidence::default(), Vec::new(), DigitSet::EMPTY);
    for &corner in deadly {
        evidence.cells.push(corner.cell);
        if position.has(corner) {
            open.push(corner.cell);
            extras |= position.candidates(corner.cell) - DigitSet::only(corner.digit);
            evidence.mark(Role::Pattern, &[corner]);
        } else {
            evidence.sources.push(Source { placed: corner, ray: None });
        }
    }
    if open.len() == 1 {
        search.rank(Step { detail: Detail::OneWayOut, ..search.step(evidence.marked(Role::Pattern), evidence) })
    } else if let Some(extra) = extras.single() {
        evidence.mark(Role::Extra, &position.among(&open, extras));
        let step = search.step(position.seeing(&open, extra), evidence);
        search.rank(Step { detail: Detail::OneExtraDigit, size: 1, ..step })
    } else {
        GO_ON
    }
}

/// The candidates without which every cell would have two digits, and every digit two places in each house.
/// Such a board has no solution or several.
pub(super) fn grave_extras(position: &Position) -> Option<Vec<Candidate>> {
    let layout = position.layout;
    let mut extras = Vec::new();
    for cell in position.shape().cells().filter(|&cell| position.grid()[cell].is_none()) {
        let digits = position.candidates(cell);
        let crowded = |&digit: &Digit| layout.home(cell).iter().all(|house| count(position.places(house, digit)) > 2);
        let spare: DigitSet = digits.iter().filter(|_| digits.len() > 2).filter(crowded).collect();
        if (digits - spare).len() != 2 {
            return None;
        }
        extras.extend(position.among(&[cell], spare));
    }
    let is_paired = |house, digit| {
        position.spots(house, digit).filter(|&cell| !extras.contains(&Candidate::new(cell, digit))).count() == 2
    };
    let is_grave =
        layout.houses.iter().all(|&house| position.missing(house).iter().all(|digit| is_paired(house, digit)));
    is_grave.then_some(extras)
}

pub(super) fn bug_plus_one(search: &mut Search) -> Flow {
    let position = search.position;
    let Some(&[extra]) = grave_extras(position).as_deref() else { return search.spend(position.side()) };
    let houses: Vec<House> = position.layout.home(extra.cell).iter().take(1).collect();
    let mut evidence = Evidence { cells: vec![extra.cell], ..Evidence::default() };
    for cell in position.spots(houses[0], extra.digit) {
        evidence.mark(Role::Pattern, &[Candidate::new(cell, extra.digit)]);
    }
    let others = position.among(&[extra.cell], position.candidates(extra.cell) - DigitSet::only(extra.digit));
    search.offer(Step { placements: vec![extra], ..search.step(others, Evidence { houses, ..evidence }) })
}
