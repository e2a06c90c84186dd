//! What the `sudoku` command and the JavaScript library say of a puzzle, so that the two cannot differ.
//!
//! It serves only those two, and may change in any release.

pub mod describe;
pub mod json;
pub mod reason;
pub mod search;
pub mod source;
