//! Almost locked sets: some cells of one house with one digit more than cells. Such a set lacks exactly one of its
//! digits, so if it is denied one it holds all the others.

use std::ops::ControlFlow;

use super::search::{Flow, GO_ON, Search};
use crate::logic::evidence::{Evidence, Link, Node, Role};
use crate::logic::layout::Houses;
use crate::logic::position::Position;
use crate::logic::step::{Detail, Step};
use crate::{Candidate, Cell, Digit, DigitSet};

/// The most cells in a set: any on a 9×9 board, and few on larger ones, where sets are countless.
const fn largest(side: usize) -> usize {
    if side <= 9 { 8 } else { 4 }
}

struct Set {
    cells: Vec<Cell>,
    digits: DigitSet,
    /// Where each digit lies, by its index.
    spreads: Vec<Spread>,
}

#[derive(Clone, Copy)]
struct Spread {
    /// The houses that hold all the set's candidates of the digit.
    houses: Houses,
    /// The other candidates in those houses, as bits numbered by cell modulo 128: a quick first test for victims.
    rivals: u128,
}

impl Set {
    fn new(position: &Position, cells: Vec<Cell>, digits: DigitSet) -> Self {
        let spread = |digit: Digit| {
            let houses =
                position.layout.shared(cells.iter().copied().filter(|&cell| position.candidates(cell).contains(digit)));
            let rivals =
                houses.iter().flat_map(|house| position.spots(house, digit)).filter(|cell| !cells.contains(cell));
            Spread { houses, rivals: rivals.fold(0, |bits, cell| bits | 1 << (cell.index() % 128)) }
        };
        let mut spreads = vec![Spread { houses: Houses::NONE, rivals: 0 }; position.side()];
        digits.iter().for_each(|digit| spreads[digit.index()] = spread(digit));
        Self { spreads, cells, digits }
    }

    #[inline]
    fn spread(&self, digit: Digit) -> Spread {
        self.spreads[digit.index()]
    }

    fn node(&self, position: &Position, digit: Digit) -> Node {
        let mut cells = self.cells.clone();
        cells.retain(|&cell| position.candidates(cell).contains(digit));
        Node { digit, cells }
    }

    /// The digits that this set and `other` cannot both hold.
    fn restricted(&self, position: &Position, other: &Self) -> DigitSet {
        let mut digits: DigitSet = (self.digits & other.digits)
            .iter()
            .filter(|&digit| self.spread(digit).houses.meets(other.spread(digit).houses))
            .collect();
        if !digits.is_empty() {
            for &cell in self.cells.iter().filter(|cell| other.cells.contains(cell)) {
                digits -= position.candidates(cell);
            }
        }
        digits
    }

    /// The candidates that are false because, for each of `digits`, this set or `other` holds it.
    #[inline]
    fn victims(&self, position: &Position, other: &Self, digits: DigitSet) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for digit in digits.iter().filter(|&digit| self.spread(digit).rivals & other.spread(digit).rivals != 0) {
            let cells = [self.node(position, digit).cells, other.node(position, digit).cells].concat();
            victims.extend(position.seeing(&cells, digit));
        }
        victims
    }
}

/// Every set of up to `most` cells, the smallest first.
fn all_sets(search: &mut Search, most: usize) -> ControlFlow<(), Vec<Set>> {
    let (position, layout) = (search.position, search.position.layout);
    let mut sets = Vec::new();
    for size in 1..=most {
        for &house in layout.houses.iter().filter(|&&house| position.missing(house).len() > size) {
            let members = layout.members(layout.number(house));
            let digits: Vec<u64> = members.iter().map(|&cell| position.candidates(cell).bits()).collect();
            search.choose(&digits, size, size + 1, &mut |search, places, digits| {
                let digits = DigitSet::from_bits(digits);
                if digits.len() > size && layout.shared(layout.cells(house, places)).iter().next() == Some(house) {
                    sets.push(Set::new(position, layout.cells(house, places).collect(), digits));
                }
                search.spend(4 * size)
            })?;
        }
    }
    ControlFlow::Continue(sets)
}

/// Ranks a step made of `sets`, each with its role, and of `joints`: two of them and a digit they cannot both hold.
fn rank(search: &mut Search, sets: &[(&Set, Role)], joints: &[(&Set, &Set, Digit)], removals: Vec<Candidate>) -> Flow {
    let position = search.position;
    let mut evidence = Evidence::default();
    for &(set, role) in sets {
        evidence.cells.extend(&set.cells);
        evidence.mark(role, &position.among(&set.cells, set.digits));
    }
    for &(from, to, digit) in joints {
        let house = (from.spread(digit).houses & to.spread(digit).houses).iter().next();
        evidence.links.push(Link {
            from: from.node(position, digit),
            to: to.node(position, digit),
            strong: false,
            house,
        });
    }
    let detail = if joints.len() == sets.len() { Detail::Loop } else { Detail::Plain };
    search.rank(Step { detail, size: evidence.cells.len(), ..search.step(removals, evidence) })
}

pub(super) fn xz(search: &mut Search) -> Flow {
    let most = largest(search.position.side());
    xz_within(search, most, most)
}

/// ALS-XZ where one set has at most `smaller` cells and the other at most `larger`.
pub(super) fn xz_within(search: &mut Search, smaller: usize, larger: usize) -> Flow {
    let position = search.position;
    let sets = all_sets(search, larger)?;
    for (index, a) in sets.iter().enumerate().take_while(|(_, a)| a.cells.len() <= smaller) {
        search.spend((sets.len() - index) / 2)?;
        for b in &sets[index + 1..] {
            if !search.wants(a.cells.len() + b.cells.len()) {
                break;
            }
            let joints = a.restricted(position, b);
            let removals = match joints.len() {
                1 => a.victims(position, b, (a.digits & b.digits) - joints),
                // Each set must then lack one of the two, and so holds all its other digits.
                2 => [(a, b, joints), (a, a, a.digits - joints), (b, b, b.digits - joints)]
                    .map(|(one, other, digits)| one.victims(position, other, digits))
                    .concat(),
                _ => continue,
            };
            if !removals.is_empty() {
                let joints: Vec<_> = joints.iter().map(|digit| (a, b, digit)).collect();
                rank(search, &[(a, Role::Pattern), (b, Role::Extra)], &joints, removals)?;
            }
        }
    }
    GO_ON
}

pub(super) fn xy_wing(search: &mut Search) -> Flow {
    let position = search.position;
    let sets = all_sets(search, largest(position.side()))?;
    let mut wings = Vec::new();
    for pivot in &sets {
        wings.clear();
        for wing in &sets {
            wings.extend(pivot.restricted(position, wing).iter().map(|digit| (wing, digit)));
        }
        search.spend(sets.len() / 2 + wings.len() * wings.len() / 8)?;
        for (index, &(a, x)) in wings.iter().enumerate() {
            for &(b, y) in wings[index + 1..].iter().filter(|&&(b, y)| x != y && !std::ptr::eq(a, b)) {
                if !search.wants(pivot.cells.len() + a.cells.len() + b.cells.len()) {
                    break;
                }
                let removals = a.victims(position, b, (a.digits & b.digits) - DigitSet::only(x) - DigitSet::only(y));
                if !removals.is_empty() {
                    let members = [(a, Role::Pattern), (pivot, Role::Pivot), (b, Role::Extra)];
                    rank(search, &members, &[(a, pivot, x), (pivot, b, y)], removals)?;
                }
            }
        }
    }
    GO_ON
}

/// The smallest ALS-XZ with a name of its own: a three-candidate cell and two two-candidate cells that it sees.
pub(super) fn xyz_wing(search: &mut Search) -> Flow {
    let (position, layout) = (search.position, search.position.layout);
    let with = |count| position.shape().cells().filter(move |&cell| position.candidates(cell).len() == count);
    let pairs: Vec<Cell> = with(2).collect();
    for pivot in with(3) {
        let digits = position.candidates(pivot);
        let mut wings = pairs.clone();
        wings.retain(|&wing| (position.candidates(wing) - digits).is_empty() && layout.sees(pivot, wing));
        search.spend(1 + pairs.len() / 8)?;
        for (index, &a) in wings.iter().enumerate() {
            for &b in wings[index + 1..].iter().filter(|&&b| !layout.sees(a, b)) {
                let Some(shared) = (position.candidates(a) & position.candidates(b)).single() else { continue };
                let mut evidence = Evidence { cells: vec![a, pivot, b], ..Evidence::default() };
                evidence.mark(Role::Pattern, &position.among(&evidence.cells, DigitSet::only(shared)));
                evidence.mark(Role::Extra, &position.among(&evidence.cells, digits - DigitSet::only(shared)));
                for wing in [a, b] {
                    for digit in (position.candidates(wing) - DigitSet::only(shared)).iter() {
                        let [from, to] = [pivot, wing].map(|cell| Candidate::new(cell, digit).into());
                        evidence.links.push(Link {
                            from,
                            to,
                            strong: false,
                            house: layout.shared([pivot, wing]).iter().next(),
                        });
                    }
                }
                search.offer(search.step(position.seeing(&evidence.cells, shared), evidence))?;
            }
        }
    }
    GO_ON
}
