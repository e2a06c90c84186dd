use super::random::Random;
use crate::{Candidate, Cell, Digit, Grid, Shape};

/// A random disguise that keeps a puzzle's logic: it renames the digits, reorders the bands, the stacks and the lines
/// within them, and may swap rows with columns if the boxes are square.
///
/// ```
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
/// use sudoku_core::generate::Shuffle;
/// use sudoku_core::{Grid, Shape};
///
/// let grid = Grid::from_values(Shape::new(4)?, &[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1])?;
/// let shuffle = Shuffle::new(grid.shape(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
/// assert!(shuffle.grid(&grid).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shuffle {
    shape: Shape,
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<usize>,
    transposed: bool,
}

impl Shuffle {
    /// Draws a shuffle for boards of `shape`.
    pub fn new(shape: Shape, rng: &mut dyn rand::Rng) -> Self {
        let random = &mut Random::new(rng.next_u64());
        let (height, width) = (shape.box_rows(), shape.box_columns());
        Self {
            shape,
            rows: grouped_order(width, height, random),
            columns: grouped_order(height, width, random),
            digits: random.order(shape.side()),
            transposed: (height == width || !shape.has_boxes()) && random.below(2) == 1,
        }
    }

    /// What `candidate` becomes.
    ///
    /// # Panics
    ///
    /// If it belongs to a larger board.
    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[self.shape.row(cell)], self.columns[self.shape.column(cell)]);
        let (row, column) = if self.transposed { (column, row) } else { (row, column) };
        Candidate::new(
            Cell::from_index(row * self.shape.side() + column),
            Digit::from_index(self.digits[digit.index()]),
        )
    }

    /// What `grid` becomes.
    ///
    /// # Panics
    ///
    /// If it has another shape.
    pub fn grid(&self, grid: &Grid) -> Grid {
        assert!(grid.shape() == self.shape, "grid of another shape");
        let mut shuffled = Grid::empty(self.shape);
        for (cell, digit) in grid.filled() {
            let Candidate { cell, digit } = self.candidate(Candidate::new(cell, digit));
            shuffled.set(cell, Some(digit));
        }
        shuffled
    }
}

/// A random order of `groups` runs of `size` lines that keeps each run together.
fn grouped_order(groups: usize, size: usize, random: &mut Random) -> Vec<usize> {
    let mut lines = Vec::new();
    for group in random.order(groups) {
        lines.extend(random.order(size).iter().map(|line| group * size + line));
    }
    lines
}
