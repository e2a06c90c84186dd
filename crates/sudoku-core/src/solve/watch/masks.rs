//! The three searches that keep a set of placed digits for each house.

use super::strategy::{Goal, Strategy, house_number};
use crate::{Candidate, Cell, Digit, DigitSet, House, Shape};

/// What to fill next.
#[derive(Clone, Copy)]
pub enum Order {
    Reading,
    Fewest,
    SinglesFirst,
}

pub struct Masks {
    shape: Shape,
    order: Order,
    /// For each house, the digits in it.
    placed: Vec<DigitSet>,
    /// For each cell, its houses. Without boxes the row stands in for the third.
    houses: Vec<[usize; 3]>,
    filled: Vec<bool>,
}

impl Masks {
    pub fn new(shape: Shape, order: Order) -> Self {
        let numbers = |cell| {
            let mut houses = shape.houses_of(cell).map(|house| house_number(shape, house)).cycle();
            std::array::from_fn(|_| houses.next().expect("every cell is in a row"))
        };
        let placed = vec![DigitSet::EMPTY; shape.houses().count()];
        let houses = shape.cells().map(numbers).collect();
        Self { shape, order, placed, houses, filled: vec![false; shape.cell_count()] }
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        if self.filled[cell.index()] {
            return DigitSet::EMPTY;
        }
        self.houses[cell.index()].iter().fold(self.shape.digits(), |left, &house| left - self.placed[house])
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|cell| !self.filled[cell.index()])
    }

    /// A digit that has one place left in `house`, or none.
    fn scarce_digit(&self, house: House) -> Option<Digit> {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for candidates in self.shape.cells_in(house).map(|cell| self.candidates(cell)) {
            twice |= once & candidates;
            once |= candidates;
        }
        let missing = self.shape.digits() - self.placed[house_number(self.shape, house)];
        (missing - once).first().or((missing - twice).first())
    }

    fn goal(&self) -> Option<Goal> {
        let cell = match self.order {
            Order::Reading => self.empty_cells().next(),
            Order::Fewest | Order::SinglesFirst => self.empty_cells().min_by_key(|&cell| self.candidates(cell).len()),
        }?;
        if matches!(self.order, Order::SinglesFirst) && self.candidates(cell).len() > 1 {
            let hidden = self.shape.houses().find_map(|house| Some(Goal::House(house, self.scarce_digit(house)?)));
            return hidden.or(Some(Goal::Cell(cell)));
        }
        Some(Goal::Cell(cell))
    }
}

impl Strategy for Masks {
    fn choose(&mut self, options: &mut Vec<Candidate>) -> Option<Goal> {
        let goal = self.goal()?;
        match goal {
            Goal::Cell(cell) => options.extend(self.candidates(cell).iter().map(|digit| Candidate::new(cell, digit))),
            Goal::House(house, digit) => {
                let place = self.shape.cells_in(house).find(|&cell| self.candidates(cell).contains(digit));
                options.extend(place.map(|cell| Candidate::new(cell, digit)));
            }
        }
        Some(goal)
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.filled[cell.index()] = true;
        for house in self.houses[cell.index()] {
            self.placed[house].insert(digit);
        }
    }

    fn take_back(&mut self, Candidate { cell, digit }: Candidate) {
        self.filled[cell.index()] = false;
        for house in self.houses[cell.index()] {
            self.placed[house].remove(digit);
        }
    }

    fn cost(&self) -> u64 {
        let cells_per_step = match self.order {
            Order::Reading => 128,
            Order::Fewest => 32,
            Order::SinglesFirst => 16,
        };
        1 + self.shape.cell_count() as u64 / cells_per_step
    }
}
