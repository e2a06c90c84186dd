//! Bringing a backup's entries into the store. An entry is replaced only by one that holds all of its moves.

use crate::store::{Record, Save, key, started_ms, with_start};

/// What restoring a backup changes.
#[derive(Debug, Default, PartialEq)]
pub struct Merge {
    /// Entries to store or remove, in order. Replays come last, since they are the first to go when space is short.
    pub writes: Vec<(String, Option<String>)>,
    /// How many unfinished games are new or further on.
    pub games: usize,
    /// How many finished games are new.
    pub results: usize,
}

pub fn merge(stored: &[(String, String)], backup: &[(String, String)]) -> Merge {
    let mut merger = Merger { store: Entries::of(stored), merge: Merge::default() };
    let backup = Entries::of(backup);
    let mut replays = Vec::new();
    for (key, text) in backup.starting(key::RECORD) {
        let id = &key[key::RECORD.len()..];
        let replay = backup.get(key::REPLAY, id);
        let id = merger.record(id, text, replay);
        replays.extend(replay.map(|replay| (key::of(key::REPLAY, &id), replay)));
    }
    for (key, text) in &backup.0 {
        if let Some(id) = key.strip_prefix(key::GAME) {
            merger.game(id, text);
        } else if let Some(id) = key.strip_prefix(key::REPLAY) {
            replays.extend(backup.get(key::RECORD, id).is_none().then(|| (key.clone(), *text)));
        } else if key != key::CURRENT && !key.starts_with(key::RECORD) {
            merger.add(key.clone(), text);
        }
    }
    for (key, text) in replays {
        merger.add(key, text);
    }
    merger.merge
}

/// Entries in the order of their keys.
struct Entries<'a>(Vec<(String, &'a str)>);

impl<'a> Entries<'a> {
    fn of(entries: &'a [(String, String)]) -> Self {
        let mut sorted = Self(Vec::new());
        entries.iter().for_each(|(key, text)| sorted.set(key, Some(text)));
        sorted
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| entry.0.as_str().cmp(key))
    }

    fn get(&self, kind: &str, id: &str) -> Option<&'a str> {
        self.find(&key::of(kind, id)).ok().map(|index| self.0[index].1)
    }

    fn set(&mut self, key: &str, text: Option<&'a str>) {
        let (Ok(index) | Err(index)) = self.find(key).inspect(|&index| _ = self.0.remove(index));
        if let Some(text) = text {
            self.0.insert(index, (key.into(), text));
        }
    }

    fn starting(&self, start: &str) -> &[(String, &'a str)] {
        let (Ok(first) | Err(first)) = self.find(start);
        let rest = &self.0[first..];
        &rest[..rest.partition_point(|entry| entry.0.starts_with(start))]
    }

    /// The id of an entry of this kind, for the same puzzle as `id`, whose text passes `test`.
    fn relative(&self, kind: &str, id: &str, test: &dyn Fn(&str) -> bool) -> Option<String> {
        let stem = key::of(kind, id.split('-').next().unwrap_or_default());
        self.starting(&stem).iter().find(|entry| test(entry.1)).map(|entry| entry.0[kind.len()..].into())
    }
}

struct Merger<'a> {
    /// The store as it will be after the writes so far.
    store: Entries<'a>,
    merge: Merge,
}

impl<'a> Merger<'a> {
    /// Returns the id that the result has in the store.
    fn record(&mut self, id: &str, text: &'a str, replay: Option<&str>) -> String {
        let moment = |text: &str| Record::from_text(text).ok().map(|record| (record.finished_ms, record.elapsed_ms));
        let won = moment(text);
        let same_win = |other: &str| other == text || (won.is_some() && moment(other) == won);
        if let Some(id) = self.store.relative(key::RECORD, id, &same_win) {
            return id;
        }
        // Finished elsewhere: the result takes the place of the unfinished game that led to it.
        let earlier = replay.and_then(|replay| self.store.relative(key::GAME, id, &|game| leads_to(game, replay)));
        let id = earlier.clone().filter(|id| self.store.get(key::RECORD, id).is_none()).unwrap_or(self.free_id(id));
        self.write(key::of(key::RECORD, &id), Some(text));
        if let Some(earlier) = earlier {
            self.write(key::of(key::GAME, &earlier), None);
        }
        self.merge.results += 1;
        id
    }

    fn game(&mut self, id: &str, text: &'a str) {
        let holds_it = |other: &str| other == text || leads_to(text, other);
        let known = [key::GAME, key::REPLAY].iter().any(|kind| self.store.relative(kind, id, &holds_it).is_some());
        if !known && !self.won_since(id, text) {
            let earlier = self.store.relative(key::GAME, id, &|other| leads_to(other, text));
            self.write(key::of(key::GAME, &earlier.unwrap_or(self.free_id(id))), Some(text));
            self.merge.games += 1;
        }
    }

    /// Whether this game was won after `text` was saved. Only the times can tell once its replay has been dropped.
    fn won_since(&self, id: &str, text: &str) -> bool {
        let record = self.store.get(key::RECORD, id).filter(|_| self.store.get(key::REPLAY, id).is_none());
        let Some(Ok(record)) = record.map(Record::from_text) else { return false };
        Save::from_text(text).is_ok_and(|save| save.played_ms <= record.finished_ms)
    }

    /// `id`, or if another game has it, the next that is free.
    fn free_id(&self, id: &str) -> String {
        let mut id = String::from(id);
        while [key::GAME, key::RECORD].iter().any(|kind| self.store.get(kind, &id).is_some()) {
            id = with_start(&id, started_ms(&id).wrapping_add(1));
        }
        id
    }

    fn add(&mut self, key: String, text: &'a str) {
        if self.store.find(&key).is_err() {
            self.write(key, Some(text));
        }
    }

    fn write(&mut self, key: String, text: Option<&'a str>) {
        self.store.set(&key, text);
        self.merge.writes.push((key, text.map(Into::into)));
    }
}

/// Whether the save `later` is the save `earlier` with no or more moves.
fn leads_to(earlier: &str, later: &str) -> bool {
    let (Ok(earlier), Ok(later)) = (Save::from_text(earlier), Save::from_text(later)) else { return false };
    earlier.game.givens() == later.game.givens() && later.game.journal().starts_with(earlier.game.journal())
}
