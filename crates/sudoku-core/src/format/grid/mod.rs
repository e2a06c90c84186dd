//! Grids: a puzzle as rows, one to a line.
//!
//! No one line tells how it should be cut into cells, so rows are gathered ([`Block`]), cut in each known way
//! (`split`), and the first way that gives a square of valid cells wins (`table`).

mod block;
mod columns;
mod labels;
mod split;
mod table;

pub use block::{Block, Finding, cells_of};

use super::Puzzle;
use super::row::Row;
use table::Table;

/// The one puzzle that `rows` hold, if they hold one.
pub fn read(rows: &[Row]) -> Option<Puzzle> {
    let mut found = None;
    each_table(rows, &mut |table| {
        found = table.puzzle(rows).ok();
        found.is_some()
    });
    found
}

/// The way of cutting `rows` that comes nearest to a puzzle, which is the one to name a fault in.
fn likeliest(rows: &[Row]) -> Table {
    let mut best = Table::default();
    each_table(rows, &mut |table| {
        if best.lines.is_empty() || table.score() > best.score() {
            best = table;
        }
        false
    });
    best
}

/// Offers every reading of `rows`, until `accept` takes one.
fn each_table(rows: &[Row], accept: &mut dyn FnMut(Table) -> bool) {
    let unlabelled = labels::strip(rows);
    let mut versions = [Some(rows), unlabelled.as_deref()];
    // With a heading and labels, a table is square both with them and without.
    if rows.iter().find(|row| !row.is_faint).is_some_and(labels::is_heading) {
        versions.reverse();
    }
    for rows in versions.into_iter().flatten() {
        if split::WAYS.iter().filter_map(|way| way(rows)).any(|cells| accept(Table::new(rows, cells))) {
            return;
        }
    }
}
