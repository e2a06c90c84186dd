use super::houses::Houses;
use crate::solve::Outcome;
use crate::{Budget, Grid, Shape};

/// Depth-first search that places singles and guesses in the cell with the fewest candidates.
pub(crate) struct Backtracker {
    shape: Shape,
    houses: Houses,
    candidates: Vec<u64>,
    /// Each change as a cell and its candidates before.
    trail: Vec<(u16, u64)>,
    guesses: Vec<Guess>,
    /// Cells that are down to one digit, which their peers may still hold.
    singles: Vec<u16>,
    changed_houses: Vec<bool>,
}

struct Guess {
    cell: usize,
    digit: u64,
    trail_len: usize,
}

impl Backtracker {
    /// None if the givens clash.
    pub fn new(grid: &Grid) -> Option<Self> {
        if !grid.clashes().is_empty() {
            return None;
        }
        let shape = grid.shape();
        let houses = Houses::new(shape);
        let mut candidates: Vec<u64> = grid.candidates().iter().map(|set| set.bits()).collect();
        let singles =
            (0..candidates.len() as u16).filter(|&cell| candidates[cell as usize].is_power_of_two()).collect();
        for (cell, digit) in grid.filled() {
            candidates[cell.index()] = 1 << digit.index();
        }
        let changed_houses = vec![true; houses.count()];
        Some(Self { shape, houses, candidates, trail: Vec::new(), guesses: Vec::new(), singles, changed_houses })
    }

    pub fn run(&mut self, outcome: &mut Outcome, budget: &mut Budget) -> bool {
        while !budget.is_spent() {
            budget.spend(self.candidates.len() as u64 / 4 + 1);
            if self.propagate() {
                if let Some(cell) = self.fewest_candidates() {
                    let digit = 1 << self.candidates[cell].trailing_zeros();
                    self.guesses.push(Guess { cell, digit, trail_len: self.trail.len() });
                    self.narrow(cell, digit);
                    continue;
                }
                if !outcome.record(|| self.grid()) {
                    return true;
                }
            }
            let Some(guess) = self.guesses.pop() else { return true };
            for (cell, before) in self.trail.drain(guess.trail_len..).rev() {
                self.candidates[cell as usize] = before;
            }
            self.singles.clear();
            self.narrow(guess.cell, !guess.digit);
        }
        false
    }

    fn narrow(&mut self, cell: usize, keep: u64) -> bool {
        let before = self.candidates[cell];
        let after = before & keep;
        if after != before {
            self.trail.push((cell as u16, before));
            self.candidates[cell] = after;
            if after.is_power_of_two() {
                self.singles.push(cell as u16);
            }
            for &house in self.houses.of(cell) {
                self.changed_houses[house as usize] = true;
            }
        }
        after != 0
    }

    fn propagate(&mut self) -> bool {
        loop {
            while let Some(cell) = self.singles.pop() {
                let digit = self.candidates[cell as usize];
                for kind in 0..self.houses.of(cell as usize).len() {
                    let house = self.houses.of(cell as usize)[kind] as usize;
                    for place in 0..self.shape.side() {
                        let peer = self.houses.cells(house)[place];
                        if peer != cell && !self.narrow(peer as usize, !digit) {
                            return false;
                        }
                    }
                }
            }
            for house in 0..self.houses.count() {
                if std::mem::take(&mut self.changed_houses[house]) && !self.place_hidden_singles(house) {
                    return false;
                }
            }
            if self.singles.is_empty() {
                return true;
            }
        }
    }

    fn place_hidden_singles(&mut self, house: usize) -> bool {
        let (mut once, mut twice) = (0, 0);
        for &cell in self.houses.cells(house) {
            let digits = self.candidates[cell as usize];
            if digits == 0 {
                return false;
            }
            twice |= once & digits;
            once |= digits;
        }
        for place in 0..self.shape.side() {
            let cell = self.houses.cells(house)[place] as usize;
            let hidden = self.candidates[cell] & !twice;
            if hidden != 0 && !(hidden.is_power_of_two() && self.narrow(cell, hidden)) {
                return false;
            }
        }
        once == self.shape.digits().bits()
    }

    fn fewest_candidates(&self) -> Option<usize> {
        let open = self.candidates.iter().enumerate().filter(|(_, digits)| !digits.is_power_of_two());
        open.min_by_key(|(_, digits)| digits.count_ones()).map(|(cell, _)| cell)
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.shape);
        for (cell, &digits) in self.shape.cells().zip(&self.candidates) {
            grid.set(cell, crate::DigitSet::from_bits(digits).first());
        }
        grid
    }
}
