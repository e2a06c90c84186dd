//! A game's place in the store. Tabs share the store without a lock, so every write first looks at what is there.

use sudoku_core::game::DecodeError;

use crate::store::{Save, Store, key, with_start};

#[derive(Default)]
pub struct Slot {
    pub id: String,
    /// The text that this tab last read or wrote; `None` before the first write.
    seen: Option<String>,
    /// How long the journal was then.
    events_seen: usize,
}

impl Slot {
    pub fn new(id: String) -> Self {
        Self { id, ..Self::default() }
    }

    /// The game with this id, unfinished or finished.
    pub fn open(store: &Store, id: &str) -> Option<Result<(Self, Save), DecodeError>> {
        let text = store.get(&key::of(key::GAME, id)).or_else(|| store.get(&key::of(key::REPLAY, id)))?;
        Some(Save::from_text(&text).map(|save| {
            let (seen, events_seen) = (Some(text), save.game.journal().len());
            (Self { id: id.into(), seen, events_seen }, save)
        }))
    }

    /// Whether something else has changed or removed the entry.
    pub fn is_stale(&self, store: &Store) -> bool {
        store.get(&key::of(key::GAME, &self.id)) != self.seen
    }

    /// Stores `save`. If another tab has played on meanwhile, both games are kept: this one moves to a new id.
    pub fn write(&mut self, store: &mut Store, save: &Save) {
        let events = save.game.journal().len();
        if self.is_stale(store) {
            if events == self.events_seen {
                return;
            }
            let only_its_clock_ran = |(_, theirs): (Self, Save)| theirs.game == save.game.replay(self.events_seen);
            if !Self::open(store, &self.id).is_some_and(|opened| opened.is_ok_and(only_its_clock_ran)) {
                self.id = unused_id(store, &self.id, save.played_ms);
            }
        }
        let text = save.to_text();
        store.set(&key::of(key::GAME, &self.id), &text);
        (self.seen, self.events_seen) = (Some(text), events);
    }
}

/// An id for a game that opened as `like` did, and began at or just after `started_ms`.
pub fn unused_id(store: &Store, like: &str, mut started_ms: u64) -> String {
    loop {
        let id = with_start(like, started_ms);
        if [key::GAME, key::RECORD].iter().all(|kind| store.get(&key::of(kind, &id)).is_none()) {
            return id;
        }
        started_ms += 1;
    }
}
