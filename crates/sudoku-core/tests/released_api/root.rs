//! `sudoku_core`, the root.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, Sub, SubAssign};

use sudoku_core::{
    Budget, Candidate, Cell, Date, Digit, DigitSet, Grid, GridError, House, HouseKind, Level, Shape, ShapeError,
    Symbols,
};

use crate::AutoTraits;

implements!(Budget<'static>: Debug + Unpin);
functions! { in Budget;
    const fn unlimited<'a>() -> Budget<'a>;
    const fn steps<'a>(steps: u64) -> Budget<'a>;
    fn or_until<'a>(this: Budget<'a>, stop: &'a dyn Fn() -> bool) -> Budget<'a>;
    const fn is_spent<'a>(this: &Budget<'a>) -> bool;
    fn spend<'a>(this: &mut Budget<'a>, steps: u64) -> bool;
    fn share<'a, T>(this: &mut Budget<'a>, steps: u64, work: impl FnOnce(&mut Budget<'a>) -> T) -> T;
}

implements!(Candidate: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + AutoTraits);
built_from!(Candidate { cell: Cell, digit: Digit });
functions! { in Candidate;
    const fn new(cell: Cell, digit: Digit) -> Candidate;
}

implements!(Cell: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + AutoTraits);
functions! { in Cell;
    const fn index(this: Cell) -> usize;
}

implements!(Date: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + AutoTraits);
implements!(Date: std::str::FromStr<Err = sudoku_core::ParseDateError>);
implements!(sudoku_core::ParseDateError: Clone + Copy + Debug + PartialEq + Eq + std::error::Error + AutoTraits);
const _: [sudoku_core::ParseDateError; 2] =
    [sudoku_core::ParseDateError::Malformed, sudoku_core::ParseDateError::NoSuchDay];
functions! { in Date;
    fn new(year: u16, month: u8, day: u8) -> Option<Date>;
    fn from_day_number(number: i32) -> Option<Date>;
    const fn day_number(this: Date) -> i32;
    const fn year(this: Date) -> u16;
    const fn month(this: Date) -> u8;
    const fn day(this: Date) -> u8;
}

implements!(Digit: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + AutoTraits);
functions! { in Digit;
    const fn new(value: u8) -> Option<Digit>;
    const fn get(this: Digit) -> u8;
    const fn index(this: Digit) -> usize;
}

implements!(DigitSet: Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Debug + AutoTraits);
implements!(DigitSet: BitOr<Output = DigitSet> + BitAnd<Output = DigitSet> + Sub<Output = DigitSet>);
implements!(DigitSet: BitOrAssign + BitAndAssign + SubAssign + FromIterator<Digit>);
const _: DigitSet = DigitSet::EMPTY;
functions! { in DigitSet;
    const fn only(digit: Digit) -> DigitSet;
    const fn from_bits(bits: u64) -> DigitSet;
    const fn bits(this: DigitSet) -> u64;
    const fn len(this: DigitSet) -> usize;
    const fn is_empty(this: DigitSet) -> bool;
    const fn contains(this: DigitSet, digit: Digit) -> bool;
    const fn insert(this: &mut DigitSet, digit: Digit);
    const fn remove(this: &mut DigitSet, digit: Digit);
    const fn first(this: DigitSet) -> Option<Digit>;
    const fn single(this: DigitSet) -> Option<Digit>;
    fn iter(this: DigitSet) -> impl Iterator<Item = Digit> + Clone;
}

implements!(Grid: Clone + Debug + PartialEq + Eq + Hash + Index<Cell, Output = Option<Digit>> + AutoTraits);
functions! { in Grid;
    fn empty(shape: Shape) -> Grid;
    fn from_values(shape: Shape, values: &[u8]) -> Result<Grid, GridError>;
    const fn shape(this: &Grid) -> Shape;
    fn values(this: &Grid) -> impl ExactSizeIterator<Item = u8> + Clone;
    fn set(this: &mut Grid, cell: Cell, digit: Option<Digit>);
    fn filled(this: &Grid) -> impl Iterator<Item = (Cell, Digit)> + Clone;
    fn is_solved(this: &Grid) -> bool;
    fn clashes(this: &Grid) -> Vec<Cell>;
    fn candidates(this: &Grid) -> Vec<DigitSet>;
}

implements!(GridError: Clone + Copy + Debug + PartialEq + Eq + Error + Display + AutoTraits);
built_from!(GridError::CellCount { found: usize, expected: usize });
built_from!(GridError::Value { value: u8 });

implements!(House: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + AutoTraits);
functions! { in House;
    const fn kind(this: House) -> HouseKind;
    const fn index(this: House) -> usize;
}

implements!(HouseKind: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + AutoTraits);
variants!(HouseKind: Row, Column, Box);

implements!(Level: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + AutoTraits);
variants!(Level: Beginner, Easy, Medium, Hard, Expert, Extreme);
const _: &[Level] = Level::ALL;
functions! { in Level;
    const fn id(this: Level) -> &'static str;
    fn from_id(id: &str) -> Option<Level>;
}

implements!(Shape: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + AutoTraits);
const _: usize = Shape::MAX_SIDE;
const _: Shape = Shape::CLASSIC;
functions! { in Shape;
    fn new(side: usize) -> Result<Shape, ShapeError>;
    const fn with_boxes(rows: usize, columns: usize) -> Result<Shape, ShapeError>;
    const fn side(this: Shape) -> usize;
    const fn box_rows(this: Shape) -> usize;
    const fn box_columns(this: Shape) -> usize;
    const fn has_boxes(this: Shape) -> bool;
    const fn cell_count(this: Shape) -> usize;
    const fn digits(this: Shape) -> DigitSet;
    const fn digit(this: Shape, value: usize) -> Option<Digit>;
    fn cells(this: Shape) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone;
    const fn first_cell(this: Shape) -> Cell;
    const fn cell(this: Shape, index: usize) -> Option<Cell>;
    const fn cell_at(this: Shape, row: usize, column: usize) -> Option<Cell>;
    const fn row(this: Shape, cell: Cell) -> usize;
    const fn column(this: Shape, cell: Cell) -> usize;
    fn houses(this: Shape) -> impl Iterator<Item = House> + Clone;
    fn houses_of(this: Shape, cell: Cell) -> impl Iterator<Item = House> + Clone;
    fn cells_in(this: Shape, house: House) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone;
    fn sees(this: Shape, a: Cell, b: Cell) -> bool;
}

implements!(ShapeError: Clone + Copy + Debug + PartialEq + Eq + Error + Display + AutoTraits);

implements!(Symbols: Clone + Copy + Debug + Default + PartialEq + Eq + AutoTraits);
variants!(Symbols: Numbers, Letters);
functions! { in Symbols;
    fn text(this: Symbols, digit: Digit) -> String;
}
