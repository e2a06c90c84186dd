use crate::{Candidate, Cell, Digit, House, Shape};

/// Something that a solution does exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Fill this cell.
    Cell(Cell),
    /// Put this digit in this house.
    House(House, Digit),
}

/// The part of a search that knows the rules and picks what to fill next.
pub trait Strategy {
    /// Picks an unmet goal and adds the candidates that would meet it to `options`. `None` means the board is full.
    fn choose(&mut self, options: &mut Vec<Candidate>) -> Option<Goal>;

    fn place(&mut self, candidate: Candidate);

    /// Reverses the latest `place` that still stands.
    fn take_back(&mut self, candidate: Candidate);

    /// The budget's steps that one move takes, roughly.
    fn cost(&self) -> u64;
}

/// The position of `house` in [`Shape::houses`].
pub fn house_number(shape: Shape, house: House) -> usize {
    house.kind() as usize * shape.side() + house.index()
}
