//! The store's games and results, as the lists need them.

use std::collections::BinaryHeap;

use crate::store::{Record, key};

/// The ids and texts of the entries of one kind, such as [`key::GAME`].
pub fn of_kind<'a>(stored: &'a [(String, String)], kind: &str) -> Vec<(&'a str, &'a str)> {
    stored.iter().filter_map(|(key, text)| Some((key.strip_prefix(kind)?, text.as_str()))).collect()
}

/// The results that can be read, with their ids.
pub fn records(stored: &[(String, String)]) -> Vec<(&str, Record)> {
    of_kind(stored, key::RECORD).iter().filter_map(|&(id, text)| Some((id, Record::from_text(text).ok()?))).collect()
}

/// Each value with its place in `values`, least first. Every list sorts through this, so the download has one small sort.
pub fn ascending(values: &mut dyn Iterator<Item = u64>) -> Vec<(u64, usize)> {
    values.zip(0..).collect::<BinaryHeap<_>>().into_sorted_vec()
}
