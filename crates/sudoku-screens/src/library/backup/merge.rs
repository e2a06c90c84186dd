//! Bringing a backup's entries into the store. An entry is replaced only by one that holds all of its moves.

use std::collections::BTreeMap;

use sudoku_protocol::Change;
use sudoku_protocol::store::{Entry, GameId, Kind, Record, Save, key};

/// What restoring a backup changes.
#[derive(Debug, Default, PartialEq)]
pub struct Merge {
    /// Replays come last, since they are the first to go when space is short.
    pub changes: Vec<Change>,
    /// How many unfinished games are new or further on.
    pub games: usize,
    /// How many finished games are new.
    pub results: usize,
}

/// Texts by their keys.
type Texts<'a> = BTreeMap<String, &'a str>;

pub fn merge(stored: &[Entry], backup: &[Entry]) -> Merge {
    let mut merger = Merger { store: by_key(stored), merge: Merge::default() };
    let backup = by_key(backup);
    let mut replays = Vec::new();
    // Results go first, so that a game that has been won does not come back unfinished.
    for (id, text) in backup.iter().filter_map(|(key, text)| Some((Kind::Record.id_in(key)?, *text))) {
        let replay = backup.get(&Kind::Replay.key(&id)).copied();
        let id = merger.record(id, text, replay);
        replays.extend(replay.map(|replay| (Kind::Replay.key(&id), replay)));
    }
    for (key, &text) in &backup {
        if let Some(id) = Kind::Game.id_in(key) {
            merger.game(id, text);
        } else if let Some(id) = Kind::Replay.id_in(key) {
            replays.extend((!backup.contains_key(&Kind::Record.key(&id))).then(|| (key.clone(), text)));
        } else if key != key::CURRENT && Kind::Record.id_in(key).is_none() {
            merger.add_if_missing(key.clone(), text);
        }
    }
    for (key, text) in replays {
        merger.add_if_missing(key, text);
    }
    merger.merge
}

fn by_key(entries: &[Entry]) -> Texts<'_> {
    entries.iter().map(|entry| (entry.key.clone(), entry.text.as_str())).collect()
}

struct Merger<'a> {
    /// The store as it will be after the changes so far.
    store: Texts<'a>,
    merge: Merge,
}

impl<'a> Merger<'a> {
    /// Returns the id that the result has in the store.
    fn record(&mut self, id: GameId, text: &'a str, replay: Option<&str>) -> GameId {
        let moment = |text: &str| Record::from_text(text).ok().map(|record| (record.finished_ms, record.elapsed_ms));
        let won = moment(text);
        let is_same_win = |other: &str| other == text || (won.is_some() && moment(other) == won);
        if let Some(id) = self.find_with_opening(Kind::Record, &id, is_same_win) {
            return id;
        }
        // Finished elsewhere: the result takes the place of the unfinished game that led to it.
        let earlier = replay.and_then(|replay| self.find_with_opening(Kind::Game, &id, |game| leads_to(game, replay)));
        let id = earlier.clone().filter(|id| self.get(Kind::Record, id).is_none()).unwrap_or_else(|| self.free_id(id));
        self.set(Kind::Record.key(&id), text);
        if let Some(key) = earlier.map(|earlier| Kind::Game.key(&earlier)) {
            self.store.remove(&key);
            self.merge.changes.push(Change::Remove { key });
        }
        self.merge.results += 1;
        id
    }

    fn game(&mut self, id: GameId, text: &'a str) {
        let holds_it = |other: &str| other == text || leads_to(text, other);
        let is_known =
            [Kind::Game, Kind::Replay].iter().any(|&kind| self.find_with_opening(kind, &id, holds_it).is_some());
        if !is_known && !self.was_won_since(&id, text) {
            let earlier = self.find_with_opening(Kind::Game, &id, |other| leads_to(other, text));
            self.set(Kind::Game.key(&earlier.unwrap_or_else(|| self.free_id(id))), text);
            self.merge.games += 1;
        }
    }

    /// Whether this game was won after `text` was saved. Only the times can tell once its replay has been dropped.
    fn was_won_since(&self, id: &GameId, text: &str) -> bool {
        let record = self.get(Kind::Record, id).filter(|_| self.get(Kind::Replay, id).is_none());
        let Some(Ok(record)) = record.map(Record::from_text) else { return false };
        Save::from_text(text).is_ok_and(|save| save.played_ms <= record.finished_ms)
    }

    /// The id of a stored entry of this kind that has the opening of `id`, and whose text passes `test`.
    fn find_with_opening(&self, kind: Kind, id: &GameId, test: impl Fn(&str) -> bool) -> Option<GameId> {
        let start = kind.key(&id.opening().into());
        let nearby = self.store.range(start.clone()..).take_while(|(key, _)| key.starts_with(&start));
        nearby
            .filter(|(_, text)| test(text))
            .find_map(|(key, _)| kind.id_in(key).filter(|found| found.opening() == id.opening()))
    }

    fn free_id(&self, id: GameId) -> GameId {
        id.first_free(|id| self.get(Kind::Game, id).or(self.get(Kind::Record, id)).is_some())
    }

    fn get(&self, kind: Kind, id: &GameId) -> Option<&'a str> {
        self.store.get(&kind.key(id)).copied()
    }

    fn add_if_missing(&mut self, key: String, text: &'a str) {
        if !self.store.contains_key(&key) {
            self.set(key, text);
        }
    }

    fn set(&mut self, key: String, text: &'a str) {
        self.merge.changes.push(Change::Set(Entry::new(&key, text)));
        self.store.insert(key, text);
    }
}

/// Whether the save `later` is the save `earlier` with no or more moves.
fn leads_to(earlier: &str, later: &str) -> bool {
    let (Ok(earlier), Ok(later)) = (Save::from_text(earlier), Save::from_text(later)) else { return false };
    earlier.game.givens() == later.game.givens() && later.game.journal().starts_with(earlier.game.journal())
}
