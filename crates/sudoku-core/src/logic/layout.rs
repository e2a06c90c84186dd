//! Tables of a shape's houses, made once and shared by all its positions.

use std::ops::BitAnd;
use std::sync::{Mutex, PoisonError};

use super::bits::{ones, set_of};
use crate::{Cell, House, HouseKind, Shape};

pub(super) const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

/// At most one house of each kind: those that some cells all lie in. `&` keeps the houses that two have in common.
///
/// Cells that all see each other always share a house. So a cell sees the whole of such a group exactly when it lies
/// in one of the group's `Houses`, and no technique needs sets of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Houses([u8; 3]);

impl Houses {
    const ABSENT: u8 = u8::MAX;
    pub const NONE: Self = Self([Self::ABSENT; 3]);

    #[inline]
    pub fn get(self, kind: HouseKind) -> Option<House> {
        let index = self.0[kind as usize];
        (index != Self::ABSENT).then(|| House::new(kind, index.into()))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = House> + Clone {
        KINDS.iter().filter_map(move |&kind| self.get(kind))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        let common = |kind: usize| (self.0[kind] == other.0[kind]) & (self.0[kind] != Self::ABSENT);
        common(0) | common(1) | common(2)
    }

    /// Whether a cell whose houses are `home` lies in all of these.
    #[inline]
    pub fn hold(self, home: Self) -> bool {
        self & home == self
    }

    #[inline]
    pub fn contains(self, house: House) -> bool {
        usize::from(self.0[house.kind() as usize]) == house.index()
    }
}

impl BitAnd for Houses {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        let common = |kind: usize| if self.0[kind] == other.0[kind] { self.0[kind] } else { Self::ABSENT };
        Self([common(0), common(1), common(2)])
    }
}

/// Where a cell sits in one of its houses.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    /// The house's [number](Layout::number).
    pub house: u8,
    /// The cell's place among the house's cells.
    pub place: u8,
}

#[derive(Debug)]
pub(super) struct Layout {
    pub shape: Shape,
    /// Rows, columns, then boxes.
    pub houses: Vec<House>,
    /// The cells of every house, one house after another.
    members: Vec<Cell>,
    homes: Vec<Houses>,
    seats: Vec<[Seat; 3]>,
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
    }
}

impl Eq for Layout {}

impl Layout {
    /// The tables are kept for good: there are few shapes, and the largest takes 60 kB.
    pub fn of(shape: Shape) -> &'static Self {
        static MADE: Mutex<Vec<&Layout>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.iter().copied().find(|layout| layout.shape == shape).unwrap_or_else(|| {
            let layout = &*Box::leak(Box::new(Self::new(shape)));
            made.push(layout);
            layout
        })
    }

    fn new(shape: Shape) -> Self {
        let houses: Vec<House> = shape.houses().collect();
        let mut members = Vec::new();
        let mut homes = vec![Houses::NONE; shape.cell_count()];
        let mut seats = vec![[Seat::default(); 3]; shape.cell_count()];
        for (number, &house) in houses.iter().enumerate() {
            for (place, cell) in shape.cells_in(house).enumerate() {
                members.push(cell);
                homes[cell.index()].0[house.kind() as usize] = house.index() as u8;
                seats[cell.index()][house.kind() as usize..].fill(Seat { house: number as u8, place: place as u8 });
            }
        }
        Self { shape, houses, members, homes, seats }
    }

    /// The index of `house` in `houses`.
    #[inline]
    pub fn number(&self, house: House) -> usize {
        house.kind() as usize * self.shape.side() + house.index()
    }

    /// A Latin square's cell has its column twice, which spares the hot loops a branch.
    #[inline]
    pub fn seats(&self, cell: Cell) -> [Seat; 3] {
        self.seats[cell.index()]
    }

    #[inline]
    pub fn members(&self, number: usize) -> &[Cell] {
        &self.members[number * self.shape.side()..][..self.shape.side()]
    }

    /// The cells at `places` in `house`.
    #[inline]
    pub fn cells(&self, house: House, places: u64) -> impl Iterator<Item = Cell> + Clone {
        let members = self.members(self.number(house));
        ones(places).map(|place| members[place])
    }

    /// The places that those of `cells` that lie in `house` have there.
    pub fn places(&self, house: House, cells: &[Cell]) -> u64 {
        let inside = cells.iter().filter(|&&cell| self.home(cell).contains(house));
        set_of(inside.map(|&cell| self.seats(cell)[house.kind() as usize].place.into()))
    }

    #[inline]
    pub fn home(&self, cell: Cell) -> Houses {
        self.homes[cell.index()]
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub fn shared(&self, cells: impl IntoIterator<Item = Cell>) -> Houses {
        cells.into_iter().map(|cell| self.home(cell)).reduce(BitAnd::bitand).unwrap_or(Houses::NONE)
    }

    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        a != b && self.home(a).meets(self.home(b))
    }

    /// The houses in the order people scan them: boxes first.
    pub fn scan_order(&self) -> impl Iterator<Item = House> + Clone {
        let (lines, boxes) = self.houses.split_at(2 * self.shape.side());
        boxes.iter().chain(lines).copied()
    }
}
