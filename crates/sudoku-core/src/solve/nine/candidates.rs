//! The candidates of a 9×9 board, and the deductions made on all nine boxes at once.

use super::fields::{
    self, FULL, Fields, GUARD, ONE, ZERO, along_band, along_stack, is_zero, three, union, union_of_others, where_zero,
};
use crate::{Candidate, Digit, Grid};

/// The digit of each set that has just one.
static DIGIT_OF_SET: [Option<Digit>; 512] = {
    let (mut table, mut index) = ([None; 512], 0);
    while index < 9 {
        table[1 << index] = Digit::new(index + 1);
        index += 1;
    }
    table
};

/// A vector for each place in a box, as `[row][column]`.
pub type Places = [[Fields; 3]; 3];

/// The digits that each cell may hold.
///
/// A box's cells are in nine different vectors, so what a box or a triad (the three cells that a box shares with a
/// line) holds is a plain OR. Only the six triad vectors are ever moved between boxes.
pub struct Candidates(pub Places);

impl Clone for Candidates {
    /// Copies vector by vector: WebAssembly's block copy is a call into the browser, too costly for 144 bytes.
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(three!(|row| three!(|column| self.0[row][column])))
    }
}

/// The digits in each box's three row triads and three column triads.
#[derive(Clone, Copy)]
struct Triads {
    rows: [Fields; 3],
    columns: [Fields; 3],
}

impl Candidates {
    /// What the givens of a 9×9 grid leave, or `None` if they clash.
    pub fn new(grid: &Grid) -> Option<Self> {
        let bands = grid.as_classic().expect("the caller checked the shape").as_chunks::<27>().0;
        let mut givens = [[ZERO; 3]; 3];
        for (band, cells) in bands.iter().enumerate() {
            three!(|row| three!(|column| {
                // Bit 0 is the digit 1, so an empty cell gets no bit.
                let sets = three!(|stack| 1 << cells[9 * row + 3 * stack + column].map_or(0, Digit::get) >> 1);
                givens[row][column].as_mut_array()[band] = fields::lane(sets);
            }));
        }
        let Triads { rows, columns } = Triads::of(&givens);
        let either = |[next, last]: [Fields; 2]| next | last;
        let in_band = three!(|row| either(along_band(rows[row])));
        let in_stack = three!(|column| either(along_stack(columns[column])));
        let in_lines = union(three!(|line| rows[line] & in_band[line] | columns[line] & in_stack[line]));
        is_zero(repeated_in_box(&givens) | in_lines).then(|| {
            Self(three!(|row| three!(|column| {
                let given = givens[row][column];
                given | where_zero(given) & !(union(rows) | in_band[row] | in_stack[column])
            })))
        })
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        self.0[row % 3][column % 3] &= !(fields::only(row / 3, column / 3) & fields::splat(1 << digit.index()));
    }

    /// The board, once it is solved.
    pub fn solution(&self) -> Grid {
        let mut cells = [None; 81];
        for (band, cells) in cells.as_chunks_mut::<27>().0.iter_mut().enumerate() {
            three!(|row| three!(|stack| three!(|column| {
                let set = fields::get(&self.0[row][column], band, stack);
                cells[9 * row + 3 * stack + column] = DIGIT_OF_SET[set as usize];
            })));
        }
        Grid::from_classic(&cells)
    }

    /// Applies singles and locked candidates until the triads settle. Returns false on a contradiction.
    ///
    /// A round has no branch but its two exits. A row's or column's hidden single needs no rule of its own: locked
    /// candidates turn it into a box's.
    pub fn propagate(&mut self) -> bool {
        let Self(mut cells) = self.clone();
        loop {
            let repeated = repeated_in_box(&cells);
            let mut borrows = ZERO;
            let singles = three!(|row| three!(|column| {
                let hidden = cells[row][column] & !repeated;
                let cell = hidden | cells[row][column] & where_zero(hidden);
                cells[row][column] = cell;
                // Only an empty cell borrows, and then nothing else in this round matters.
                borrows |= cell - ONE;
                cell & where_zero(cell & (cell - ONE))
            }));
            let (present, placed) = (Triads::of(&cells), Triads::of(&singles));
            let allowed = present.less_placed_elsewhere(placed).locked();

            // A digit with one cell in its box that is still not placed shares that cell with another such digit.
            let placeable = union(allowed.rows) & union(allowed.columns) & (repeated | union(placed.rows));
            if !is_zero(borrows & GUARD | FULL & !placeable) {
                return false;
            }
            if allowed.equals(present) {
                // In WebAssembly this clone is faster than a move.
                *self = Self(cells).clone();
                return true;
            }
            cells = three!(|row| three!(|column| cells[row][column] & allowed.rows[row] & allowed.columns[column]));
        }
    }
}

impl Triads {
    #[inline(always)]
    fn of(cells: &Places) -> Self {
        Self {
            rows: three!(|row| union(cells[row])),
            columns: three!(|column| union(three!(|row| cells[row][column]))),
        }
    }

    /// Drops the digits that are placed in a parallel triad of the same box.
    #[inline(always)]
    fn less_placed_elsewhere(self, placed: Self) -> Self {
        Self {
            rows: three!(|row| self.rows[row] & !union_of_others(placed.rows, row)),
            columns: three!(|column| self.columns[column] & !union_of_others(placed.columns, column)),
        }
    }

    /// Applies pointing and claiming in every band and stack.
    #[inline(always)]
    fn locked(self) -> Self {
        Self {
            rows: matched(self.rows, three!(|row| along_band(self.rows[row]))),
            columns: matched(self.columns, three!(|column| along_stack(self.columns[column]))),
        }
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        is_zero(union(three!(|line| self.rows[line] ^ other.rows[line] | self.columns[line] ^ other.columns[line])))
    }
}

/// Keeps a digit in a triad only if the other two lines can take it in the other two boxes, one in each.
#[inline(always)]
fn matched(triads: [Fields; 3], beside: [[Fields; 2]; 3]) -> [Fields; 3] {
    three!(|line| {
        let (second, third) = (beside[(line + 1) % 3], beside[(line + 2) % 3]);
        triads[line] & (second[0] & third[1] | second[1] & third[0])
    })
}

/// The digits that are in more than one cell of each box.
#[inline(always)]
fn repeated_in_box(cells: &Places) -> Fields {
    let repeated = |[a, b, c]: [Fields; 3]| a & b | (a | b) & c;
    union(three!(|row| repeated(cells[row]))) | repeated(three!(|row| union(cells[row])))
}
