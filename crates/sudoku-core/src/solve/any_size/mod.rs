//! The engine for every board size.

mod backtrack;
mod houses;

pub(super) use backtrack::Backtracker as Solver;
