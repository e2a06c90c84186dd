//! The worker: it makes puzzles, and every screen other than the play screen. `docs/architecture.md` is the map.
//!
//! A screen is a function from a route to commands. What it must remember between presses travels in the routes of its
//! buttons, so the worker can be ended and replaced at any moment. Only the list of an imported file is lost with it.

// A folder for each area of the game.
mod companion;
mod learn;
mod library;
mod play;
mod setter;
mod share;
mod solver;
mod tools;

// What the areas share.
mod route;
mod steps;
pub mod ui;
mod withheld;
mod worker;

pub use library::backup;
pub use solver::{check_entries, from_paper};
pub use worker::Worker;
