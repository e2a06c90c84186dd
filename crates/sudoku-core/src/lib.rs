//! Sudoku for boards up to 64×64, with no clock, entropy, I/O or browser.

mod board;
mod budget;
mod date;
pub mod format;
pub mod game;
pub mod generate;
mod level;
pub mod logic;
pub mod solve;
pub mod words;

pub use board::{Candidate, Cell, Digit, DigitSet, Grid, GridError, House, HouseKind, Shape, ShapeError, Symbols};
pub use budget::Budget;
pub use date::Date;
pub use level::Level;
