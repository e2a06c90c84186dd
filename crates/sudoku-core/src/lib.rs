//! Sudoku for boards up to 64×64, with no clock, entropy, I/O or browser.
//!
//! ```
//! use sudoku_core::generate::{Recipe, generate_from_seed};
//! use sudoku_core::logic::{Position, next_step};
//! use sudoku_core::solve::{Status, solve};
//! use sudoku_core::{Budget, Grid, Level, Shape, Symbols};
//!
//! // Solve. A limit of two solutions also tells whether there is only one.
//! let puzzle: Grid = "1......2.3....4.".parse()?;
//! let outcome = solve(&puzzle, 2, &mut Budget::unlimited());
//! assert_eq!(outcome.status(), Status::Unique);
//! assert_eq!(outcome.solution().unwrap().to_string(), "1234341243212143");
//!
//! // Generate. The same seed gives the same puzzle on every platform.
//! let recipe = Recipe::new(Shape::CLASSIC).level(Level::Medium);
//! let generated = generate_from_seed(&recipe, 7, &mut Budget::unlimited())?;
//! println!("{:#}", generated.givens);
//!
//! // Hint: the next step that a person could take, with its reason.
//! let hint = next_step(&Position::new(&generated.givens), &mut Budget::steps(1_000_000)).unwrap();
//! println!("{}: {}", hint.technique().name(), hint.text(Symbols::Numbers));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Grid`] is a board of some [`Shape`]. Every search takes a [`Budget`], which bounds its work.
//!
//! | To | See |
//! |---|---|
//! | Find and count solutions | [`solve`] |
//! | Give hints, levels and ratings | [`logic`] |
//! | Make puzzles, daily ones included | [`generate`] |
//! | Add cages, thermometers and other variant rules | [`rules`] |
//! | Read and write puzzle files | [`format`](mod@format) |
//! | Keep a game with its notes, undo and saving | [`game`] |

mod bits;
mod board;
mod budget;
mod date;
pub mod format;
pub mod game;
pub mod generate;
mod geometry;
mod level;
pub mod logic;
pub mod rules;
mod serialize;
pub mod solve;
pub mod words;

pub use board::{Candidate, Cell, Digit, DigitSet, Grid, GridError, House, HouseKind, Shape, ShapeError, Symbols};
pub use budget::Budget;
pub use date::{Date, ParseDateError};
pub use level::Level;
