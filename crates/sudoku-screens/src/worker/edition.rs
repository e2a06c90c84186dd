//! Noticing stored entries that the classic edition would misread.

use sudoku_core::game::DecodeError;
use sudoku_core::rules::Rules;
use sudoku_protocol::store::{Entry, Kind, Record, Save};
use sudoku_protocol::{Failure, PuzzleKind, Request};

/// Fails in the classic edition if any of the entries is a variant's game, draft or result.
pub fn check_edition(entries: &[Entry]) -> Result<(), Failure> {
    if !Rules::ARE_AVAILABLE && entries.iter().any(is_of_variant) { Err(Failure::NeedsFullEdition) } else { Ok(()) }
}

/// Whether a job may list or replace stored games. The others pass over a variant, so that background work never
/// starts a download, and the menus and hints of a classic game work without one.
pub(super) const fn must_read_all(request: &Request) -> bool {
    matches!(request, Request::Route(_) | Request::Load | Request::Import)
}

fn is_of_variant(Entry { key, text }: &Entry) -> bool {
    if key.starts_with(Kind::Record.prefix()) {
        return Record::from_text(text).is_ok_and(|record| record.kind != PuzzleKind::Classic);
    }
    // There can be megabytes of saves, and those in the first version of game text need not be replayed to tell.
    !text.contains("\ngame=1") && matches!(Save::from_text(text), Err(DecodeError::Variant))
}
