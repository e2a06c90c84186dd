//! What the game keeps between visits. `docs/formats.md` describes the entries.

mod fields;
mod record;
mod save;
mod settings;

pub use fields::Fields;
pub use record::Record;
pub use save::{Answer, Origin, Save, fingerprint, id_stem, started_ms, with_start};
pub use settings::{Mistakes, Settings};

/// Keys, and the starts of keys that a game's id completes.
pub mod key {
    pub const CURRENT: &str = "current";
    pub const SETTINGS: &str = "settings";
    pub const DRAFT: &str = "draft";
    /// An unfinished game's [`Save`](super::Save).
    pub const GAME: &str = "game:";
    /// A finished game's [`Record`](super::Record).
    pub const RECORD: &str = "record:";
    /// A finished game's [`Save`](super::Save), kept for review while there is room.
    pub const REPLAY: &str = "replay:";

    #[inline(never)]
    pub fn of(kind: &str, id: &str) -> String {
        [kind, id].concat()
    }
}

/// Text under keys, like `localStorage`.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the write failed, which keeps the old value.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// One element's entries. What the backend refuses is kept in memory, so play goes on as if it had been stored.
pub struct Store {
    backend: Box<dyn Backend>,
    prefix: String,
    unsaved: Vec<(String, String)>,
}

impl Store {
    /// `unsaved` is what [`Store::unsaved`] held when this element was last taken off the page.
    pub fn new(backend: Box<dyn Backend>, storage_key: &str, unsaved: Vec<(String, String)>) -> Self {
        Self { backend, prefix: ["sudoku|", storage_key, "|"].concat(), unsaved }
    }

    pub fn unsaved(&self) -> &[(String, String)] {
        &self.unsaved
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|entry| entry.0 == key) {
            Some((_, value)) => Some(value.clone()),
            None => self.backend.get(&key::of(&self.prefix, key)),
        }
    }

    /// Returns whether the entry will outlast the page.
    pub fn set(&mut self, key: &str, value: &str) -> bool {
        self.unsaved.retain(|entry| entry.0 != key);
        if !self.write(key, value) {
            self.unsaved.push((key.into(), value.into()));
            return false;
        }
        self.unsaved.retain(|(key, value)| !self.backend.set(&key::of(&self.prefix, key), value));
        true
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|entry| entry.0 != key);
        self.backend.remove(&key::of(&self.prefix, key));
    }

    /// The entries whose keys begin with `start`.
    pub fn entries(&self, start: &str) -> Vec<(String, String)> {
        let mut entries = self.unsaved.clone();
        entries.retain(|entry| entry.0.starts_with(start));
        for key in self.stored_keys(start) {
            if !self.unsaved.iter().any(|entry| entry.0 == key)
                && let Some(value) = self.get(&key)
            {
                entries.push((key, value));
            }
        }
        entries
    }

    fn stored_keys(&self, start: &str) -> Vec<String> {
        let start = key::of(&self.prefix, start);
        self.backend
            .keys()
            .iter()
            .filter(|key| key.starts_with(&start))
            .map(|key| key[self.prefix.len()..].into())
            .collect()
    }

    /// Makes room if it must by dropping replays, oldest first. A replay makes way only for a newer one.
    fn write(&self, key: &str, value: &str) -> bool {
        let full_key = key::of(&self.prefix, key);
        if self.backend.set(&full_key, value) {
            return true;
        }
        let mut replays = self.stored_keys(key::REPLAY);
        replays.retain(|replay| !key.starts_with(key::REPLAY) || started_ms(replay) < started_ms(key));
        while let Some(oldest) = (0..replays.len()).min_by_key(|&index| started_ms(&replays[index])) {
            self.backend.remove(&key::of(&self.prefix, &replays.swap_remove(oldest)));
            if self.backend.set(&full_key, value) {
                return true;
            }
        }
        false
    }
}
