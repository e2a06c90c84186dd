//! The strong and weak links of a position. They are worked out when asked for: a large board has too many to store.

use crate::logic::bits::is_single;
use crate::logic::evidence::Node;
use crate::logic::layout::{Houses, KINDS};
use crate::logic::position::Position;
use crate::{Candidate, Cell, Digit, DigitSet, House, HouseKind};

/// A set of the ways in which a link may run.
pub(super) type Ways = u8;
pub(super) const ROW: Ways = 1 << HouseKind::Row as u8;
pub(super) const COLUMN: Ways = 1 << HouseKind::Column as u8;
pub(super) const BOX: Ways = 1 << HouseKind::Box as u8;
pub(super) const HOUSE: Ways = ROW | COLUMN | BOX;
/// Between two digits of one cell.
pub(super) const CELL: Ways = 8;
/// The link may end at a group.
pub(super) const GROUP: Ways = 16;

/// A candidate, or a group: the candidates of one digit where a line crosses a box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Vertex {
    pub id: u32,
    pub digit: Digit,
    /// `None` for a group.
    pub cell: Option<Cell>,
    pub houses: Houses,
}

/// The far end of a link, and the house it runs in.
pub(super) type Edge = (Vertex, Option<House>);

pub(super) struct Graph<'a> {
    position: &'a Position,
    pub groups: Vec<Vertex>,
    /// For each house and digit, the groups that lie in it with their places. Empty if groups are not wanted.
    by_house: Vec<Vec<(Vertex, u64)>>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position, grouped: bool) -> Self {
        let mut graph = Self { position, groups: Vec::new(), by_house: Vec::new() };
        if grouped && position.shape().has_boxes() {
            graph.by_house.resize(position.layout.houses.len() * position.side(), Vec::new());
            for &line in &position.layout.houses[..2 * position.side()] {
                position.missing(line).iter().for_each(|digit| graph.add_groups(line, digit));
            }
        }
        graph
    }

    fn add_groups(&mut self, line: House, digit: Digit) {
        let layout = self.position.layout;
        let spots: Vec<Cell> = self.position.spots(line, digit).collect();
        let same_box = |a: &Cell, b: &Cell| layout.home(*a).get(HouseKind::Box) == layout.home(*b).get(HouseKind::Box);
        for cells in spots.chunk_by(same_box).filter(|cells| cells.len() > 1) {
            let houses = layout.shared(cells.iter().copied());
            let group = Vertex { id: self.vertex_count() as u32, digit, cell: None, houses };
            self.groups.push(group);
            for house in houses.iter() {
                let slot = self.slot(house, digit);
                self.by_house[slot].push((group, layout.places(house, cells)));
            }
        }
    }

    fn slot(&self, house: House, digit: Digit) -> usize {
        self.position.layout.number(house) * self.position.side() + digit.index()
    }

    fn groups_in(&self, house: House, digit: Digit) -> &[(Vertex, u64)] {
        self.by_house.get(self.slot(house, digit)).map_or(&[], Vec::as_slice)
    }

    /// One more than the largest id.
    pub fn vertex_count(&self) -> usize {
        self.position.shape().cell_count() * self.position.side() + self.groups.len()
    }

    #[inline]
    pub fn vertex(&self, cell: Cell, digit: Digit) -> Vertex {
        let id = (cell.index() * self.position.side() + digit.index()) as u32;
        Vertex { id, digit, cell: Some(cell), houses: self.position.layout.home(cell) }
    }

    #[inline]
    fn places(&self, vertex: Vertex, house: House) -> u64 {
        match vertex.cell {
            Some(cell) => 1 << self.position.layout.seats(cell)[house.kind() as usize].place,
            None => {
                self.groups_in(house, vertex.digit).iter().find(|group| group.0 == vertex).map_or(0, |group| group.1)
            }
        }
    }

    /// Replaces `edges` by the strong or the weak links of `from` that run in one of `ways`.
    pub fn links(&self, from: Vertex, strong: bool, ways: Ways, edges: &mut Vec<Edge>) {
        let (position, digit) = (self.position, from.digit);
        edges.clear();
        if let Some(cell) = from.cell.filter(|_| ways & CELL != 0) {
            let others = position.candidates(cell) - DigitSet::only(digit);
            if !strong || is_single(others.bits()) {
                others.iter().for_each(|other| edges.push((self.vertex(cell, other), None)));
            }
        }
        for kind in KINDS {
            let Some(house) = from.houses.get(kind).filter(|_| ways >> kind as u8 & 1 != 0) else { continue };
            let rest = position.places(house, digit) & !self.places(from, house);
            if !strong || is_single(rest) {
                position.layout.cells(house, rest).for_each(|cell| edges.push((self.vertex(cell, digit), Some(house))));
            }
            if ways & GROUP != 0 && !is_single(rest) && rest != 0 {
                for &(group, places) in self.groups_in(house, digit) {
                    let overhang = if strong { rest & !places } else { places & !rest };
                    if overhang == 0 {
                        edges.push((group, Some(house)));
                    }
                }
            }
        }
    }

    /// Whether a candidate of the same digit in `cell` rules `vertex` out.
    #[inline]
    fn sees(&self, cell: Cell, vertex: Vertex) -> bool {
        let home = self.position.layout.home(cell);
        home.meets(vertex.houses) && !vertex.houses.hold(home)
    }

    /// The candidates that are false if either of `a` and `b` is true.
    pub fn victims(&self, a: Vertex, b: Vertex) -> Vec<Candidate> {
        let position = self.position;
        let mut victims = Vec::new();
        if a.digit == b.digit {
            victims = position.within(a.houses, a.digit, &|cell| self.sees(cell, b) && self.sees(cell, a));
        }
        if let Some(cell) = a.cell.filter(|_| a.cell == b.cell) {
            let ends = DigitSet::only(a.digit) | DigitSet::only(b.digit);
            victims.extend(position.among(&[cell], position.candidates(cell) - ends));
        } else if a.digit != b.digit {
            for (here, there) in [(a, b), (b, a)] {
                let rival = here.cell.map(|cell| Candidate::new(cell, there.digit));
                victims.extend(rival.filter(|&rival| position.has(rival) && self.sees(rival.cell, there)));
            }
        }
        victims
    }

    pub fn node(&self, vertex: Vertex) -> Node {
        let inside = |cell| vertex.houses.hold(self.position.layout.home(cell));
        let members = self.position.within(vertex.houses, vertex.digit, &inside);
        Node { digit: vertex.digit, cells: members.iter().map(|member| member.cell).collect() }
    }
}
