//! The store's games and results, as the lists need them.

use crate::store::{Record, key};

/// The ids and texts of the entries of one kind, such as [`key::GAME`].
pub fn of_kind<'a>(stored: &'a [(String, String)], kind: &str) -> Vec<(&'a str, &'a str)> {
    stored.iter().filter_map(|(key, text)| Some((key.strip_prefix(kind)?, text.as_str()))).collect()
}

/// The results that can be read, with their ids.
pub fn records(stored: &[(String, String)]) -> Vec<(&str, Record)> {
    of_kind(stored, key::RECORD).iter().filter_map(|&(id, text)| Some((id, Record::from_text(text).ok()?))).collect()
}

/// Each value with its place in `values`, least first. Every list sorts through this, so the download has one sort.
pub fn ascending(values: &mut dyn Iterator<Item = u64>) -> Vec<(u64, usize)> {
    let mut pairs: Vec<_> = values.zip(0..).collect();
    pairs.sort_unstable();
    pairs
}
