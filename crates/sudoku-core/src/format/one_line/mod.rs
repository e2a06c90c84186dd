//! Puzzles that fit on one line.

mod cells;
mod hodoku;
mod links;
mod solo;

pub use cells::{classic, crowd, fault, flat, small};
pub use links::is_own_link;

use super::Record;

/// The puzzles on a cleaned line that is more than bare cells: a link, a program's own code, or cells among other
/// fields. Small boards count only if `may_be_small`, since their lines look like rows of large ones.
pub fn read(text: &str, line: usize, may_be_small: bool) -> Vec<Record> {
    if let Some(record) = hodoku::read(text, line).or_else(|| links::read(text, line)) {
        return vec![record];
    }
    let mut records = cells::among_fields(text, line, may_be_small);
    if records.is_empty() {
        records.extend(solo::read(text, line));
    }
    records
}
