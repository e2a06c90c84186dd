//! Around a game: making its puzzle, hints, the menu, New game, Settings and Help.

pub mod analysis;
pub mod help;
pub mod hint;
pub mod kinds;
mod language;
pub mod levels;
pub mod menu;
pub mod new_game;
pub mod puzzles;
pub mod rules;
pub mod settings;
pub mod size_fields;
