//! The translations of the core's catalogue: a Fluent file for each language, in `locales`. `docs/languages.md` says how
//! to correct or add one.
//!
//! It serves only the game and the command, and may change in any release.

mod check;
mod plurals;
mod tags;
mod translation;

pub use translation::Translation;

/// Each language's code and its file, in the order of the codes.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
