//! One element's stored entries.

use sudoku_protocol::store::{Entry, GameId, Kind, Query};

/// Text under keys, like `localStorage`.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the write failed, which keeps the old value.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// What the backend refuses is kept in memory, so play goes on as if it had been stored.
pub struct Store {
    backend: Box<dyn Backend>,
    prefix: String,
    unsaved: Vec<Entry>,
}

impl Store {
    /// `unsaved` is what [`Store::unsaved`] held when this element was last taken off the page.
    pub fn new(backend: Box<dyn Backend>, storage_key: &str, unsaved: Vec<Entry>) -> Self {
        Self { backend, prefix: format!("sudoku|{storage_key}|"), unsaved }
    }

    pub fn unsaved(&self) -> &[Entry] {
        &self.unsaved
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.iter().any(|entry| entry.key == key)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|entry| entry.key == key) {
            Some(entry) => Some(entry.text.clone()),
            None => self.backend.get(&self.full_key(key)),
        }
    }

    /// Returns whether the entry will outlast the page.
    pub fn set(&mut self, key: &str, text: &str) -> bool {
        self.unsaved.retain(|entry| entry.key != key);
        if !self.write(key, text) {
            self.unsaved.push(Entry::new(key, text));
            return false;
        }
        // There is room again, so what was refused before may fit.
        let mut refused = std::mem::take(&mut self.unsaved);
        refused.retain(|entry| !self.backend.set(&self.full_key(&entry.key), &entry.text));
        self.unsaved = refused;
        true
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|entry| entry.key != key);
        self.backend.remove(&self.full_key(key));
    }

    pub fn entries(&self, query: &Query) -> Vec<Entry> {
        let keys = self.keys().into_iter().filter(|key| query.matches(key));
        keys.filter_map(|key| Some(Entry { text: self.get(&key)?, key })).collect()
    }

    /// The ids of the entries of one kind.
    pub fn ids(&self, kind: Kind) -> Vec<GameId> {
        self.keys().iter().filter_map(|key| kind.id_in(key)).collect()
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.backend_keys();
        keys.retain(|key| !self.is_unsaved(key));
        keys.extend(self.unsaved.iter().map(|entry| entry.key.clone()));
        keys
    }

    fn backend_keys(&self) -> Vec<String> {
        self.backend.keys().iter().filter_map(|key| key.strip_prefix(&self.prefix)).map(Into::into).collect()
    }

    fn full_key(&self, key: &str) -> String {
        [&self.prefix, key].concat()
    }

    /// Makes room if it must by dropping replays, oldest first. A replay makes way only for a newer one.
    fn write(&self, key: &str, text: &str) -> bool {
        let try_write = || self.backend.set(&self.full_key(key), text);
        if try_write() {
            return true;
        }
        let mut replays: Vec<GameId> = self.backend_keys().iter().filter_map(|key| Kind::Replay.id_in(key)).collect();
        if let Some(new) = Kind::Replay.id_in(key) {
            replays.retain(|old| old.started_ms() < new.started_ms());
        }
        while let Some(oldest) = replays.iter().min_by_key(|id| id.started_ms()).cloned() {
            self.backend.remove(&self.full_key(&Kind::Replay.key(&oldest)));
            if try_write() {
                return true;
            }
            replays.retain(|id| *id != oldest);
        }
        false
    }
}
