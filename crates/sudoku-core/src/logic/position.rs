use super::bits::{is_single, ones};
use super::layout::{Houses, Layout};
use super::step::Step;
use crate::{Candidate, Cell, Digit, DigitSet, Grid, House, Shape};

/// What the logic reasons from: the digits placed so far and the candidates that are left.
///
/// Methods that take a cell or a digit panic if it belongs to a larger board.
///
/// ```
/// use sudoku_core::logic::Position;
/// use sudoku_core::{Candidate, Grid, Shape};
///
/// let shape = Shape::new(4)?;
/// let at = |column, value| Candidate::new(shape.cell_at(0, column).unwrap(), shape.digit(value).unwrap());
/// let mut position = Position::new(&Grid::empty(shape));
/// position.place(at(0, 1));
/// position.strike(at(3, 2));
/// assert_eq!(position.candidates(at(3, 2).cell).len(), 2);
/// # Ok::<(), sudoku_core::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) layout: &'static Layout,
    givens: Grid,
    grid: Grid,
    candidates: Vec<DigitSet>,
    /// The candidates again, by house: at `house number × side + digit index`, the places left for that digit.
    places: Vec<u64>,
    /// For each house, the digits not yet placed in it.
    missing: Vec<DigitSet>,
    empty: usize,
    clashes: bool,
    unique: bool,
}

impl Position {
    /// The start of the puzzle with these givens.
    pub fn new(givens: &Grid) -> Self {
        let shape = givens.shape();
        let layout = Layout::of(shape);
        let mut position = Self {
            layout,
            givens: givens.clone(),
            grid: givens.clone(),
            candidates: vec![DigitSet::EMPTY; shape.cell_count()],
            places: vec![0; layout.houses.len() * shape.side()],
            missing: vec![shape.digits(); layout.houses.len()],
            empty: shape.cell_count(),
            clashes: false,
            unique: false,
        };
        for (cell, digit) in givens.filled() {
            position.count_placed(cell, digit);
        }
        for cell in shape.cells().filter(|&cell| givens[cell].is_none()) {
            let digits = position.unseen(cell);
            position.candidates[cell.index()] = digits;
            for index in ones(digits.bits()) {
                for seat in layout.seats(cell) {
                    position.places[usize::from(seat.house) * shape.side() + index] |= 1 << seat.place;
                }
            }
        }
        position
    }

    /// Says whether the givens alone are known to have one solution. It starts as not known, and until it is, no
    /// technique that [relies on it](super::Technique::needs_uniqueness) is used.
    pub fn assume_unique(&mut self, unique: bool) {
        self.unique = unique;
    }

    /// Enters a digit that is not a given. Does nothing if the cell is filled.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if self.grid[cell].is_some() {
            return;
        }
        self.grid.set(cell, Some(digit));
        self.count_placed(cell, digit);
        for other in self.candidates(cell).iter() {
            self.strike(Candidate::new(cell, other));
        }
        for seat in self.layout.seats(cell) {
            let members = self.layout.members(seat.house.into());
            for place in ones(self.places[usize::from(seat.house) * self.side() + digit.index()]) {
                self.strike(Candidate::new(members[place], digit));
            }
        }
    }

    /// Rules a candidate out.
    #[inline]
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        let side = self.side();
        assert!(digit.index() < side, "digit from a larger board");
        self.candidates[cell.index()].remove(digit);
        for seat in self.layout.seats(cell) {
            self.places[usize::from(seat.house) * side + digit.index()] &= !(1 << seat.place);
        }
    }

    /// Makes the placements and removals of `step`.
    pub fn apply(&mut self, step: &Step) {
        step.removals().iter().for_each(|&candidate| self.strike(candidate));
        step.placements().iter().for_each(|&candidate| self.place(candidate));
    }

    /// The puzzle's givens.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the digits placed since.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The digits that `cell` may still hold. A filled cell has none.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Whether every cell is filled and nothing clashes.
    pub const fn is_solved(&self) -> bool {
        self.empty == 0 && !self.clashes
    }

    fn count_placed(&mut self, cell: Cell, digit: Digit) {
        self.empty -= 1;
        self.clashes |= !self.unseen(cell).contains(digit);
        for seat in self.layout.seats(cell) {
            self.missing[usize::from(seat.house)].remove(digit);
        }
    }

    /// The digits placed in none of the houses of `cell`.
    pub(super) fn unseen(&self, cell: Cell) -> DigitSet {
        let [a, b, c] = self.layout.seats(cell).map(|seat| self.missing[usize::from(seat.house)]);
        a & b & c
    }

    pub(super) const fn is_unique(&self) -> bool {
        self.unique
    }

    #[inline]
    pub(super) const fn shape(&self) -> Shape {
        self.grid.shape()
    }

    #[inline]
    pub(super) const fn side(&self) -> usize {
        self.shape().side()
    }

    pub(super) const fn empty_count(&self) -> usize {
        self.empty
    }

    #[inline]
    pub(super) fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    #[inline]
    pub(super) fn missing(&self, house: House) -> DigitSet {
        self.missing[self.layout.number(house)]
    }

    /// The places in `house` that are left for `digit`.
    #[inline]
    pub(super) fn places(&self, house: House, digit: Digit) -> u64 {
        self.places[self.layout.number(house) * self.side() + digit.index()]
    }

    /// The cells of `house` that may hold `digit`.
    #[inline]
    pub(super) fn spots(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.layout.cells(house, self.places(house, digit))
    }

    /// The candidates of `digit` in any of `houses` whose cells pass `keep`, each once.
    pub(super) fn within(&self, houses: Houses, digit: Digit, keep: &dyn Fn(Cell) -> bool) -> Vec<Candidate> {
        let mut found = Vec::new();
        for house in houses.iter() {
            for cell in self.spots(house, digit) {
                if keep(cell) && !found.contains(&Candidate::new(cell, digit)) {
                    found.push(Candidate::new(cell, digit));
                }
            }
        }
        found
    }

    /// The candidates of `digit` that see every one of `cells`.
    pub(super) fn seeing(&self, cells: &[Cell], digit: Digit) -> Vec<Candidate> {
        let houses = self.layout.shared(cells.first().copied());
        self.within(houses, digit, &|cell| cells.iter().all(|&other| self.layout.sees(cell, other)))
    }

    /// The candidates of `digits` in `cells`.
    pub(super) fn among(&self, cells: &[Cell], digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &cell in cells {
            found.extend((self.candidates(cell) & digits).iter().map(|digit| Candidate::new(cell, digit)));
        }
        found
    }

    /// Whether digits clash, a cell has no candidate or a digit has no place in a house.
    pub(super) fn is_broken(&self) -> bool {
        let homeless = |&house| self.missing(house).iter().any(|digit| self.places(house, digit) == 0);
        self.clashes
            || self.shape().cells().any(|cell| self.grid[cell].is_none() && self.candidates(cell).is_empty())
            || self.layout.houses.iter().any(homeless)
    }

    /// Whether `candidate` is left as a naked or hidden single.
    pub(super) fn is_single(&self, candidate @ Candidate { cell, digit }: Candidate) -> bool {
        self.has(candidate)
            && (self.candidates(cell).len() == 1
                || self.layout.home(cell).iter().any(|house| is_single(self.places(house, digit))))
    }

    /// Sweeps the houses once, placing hidden singles. Returns whether there were any.
    pub(super) fn place_hidden_singles(&mut self) -> bool {
        let before = self.empty;
        for number in 0..self.missing.len() {
            for index in ones(self.missing[number].bits()) {
                let places = self.places[number * self.side() + index];
                if is_single(places) {
                    let cell = self.layout.members(number)[places.trailing_zeros() as usize];
                    self.place(Candidate::new(cell, Digit::from_index(index)));
                }
            }
        }
        self.empty < before
    }

    /// Sweeps the cells once, placing naked singles. Returns whether there were any.
    pub(super) fn place_naked_singles(&mut self) -> bool {
        let before = self.empty;
        for cell in self.shape().cells() {
            if let Some(digit) = self.candidates(cell).single() {
                self.place(Candidate::new(cell, digit));
            }
        }
        self.empty < before
    }
}
