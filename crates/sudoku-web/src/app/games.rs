//! Starting, resuming, saving and finishing games.

use sudoku_core::Shape;
use sudoku_core::game::{DecodeError, Game};

use super::slot::{Slot, unused_id};
use super::{App, Effect, Play, read_settings};
use crate::protocol::{Asked, Control, Link};
use crate::store::{Answer, Fields, Origin, Record, Save, fingerprint, id_stem, key};
use crate::text::play as text;

impl App {
    /// Shows what the link or the attributes ask for. A stored or linked game does not wait for the engine.
    pub(super) fn open(&mut self, asked: Asked, link: Option<&str>) {
        let asked_anew = self.game.is_none() || asked != self.asked;
        self.asked = asked;
        if self.game.is_none() {
            self.resume_current();
        }
        let resumed = self.game.is_some() && self.current().get_number("asked") == Some(self.asked_fingerprint());
        let link = link.and_then(Game::from_link);
        if let Some(Ok(game)) = link {
            return self.open_puzzle(game);
        }
        if asked_anew && resumed {
            self.abandon_job();
            self.failure = None;
        } else if asked_anew {
            let line = Some(&self.asked.puzzle).filter(|text| text.len() == Shape::CLASSIC.cell_count());
            match line.and_then(|line| Game::from_link(&key::of("p=", line))) {
                Some(Ok(game)) => self.open_puzzle(game),
                _ => self.follow(Link::Open(self.asked.clone())),
            }
        }
        if let Some(Err(error)) = link {
            let message = text::bad_link(error);
            // A puzzle on its way will close the error, but not a notice.
            if self.is_busy() {
                self.notify(&message);
            }
            self.fail(message);
        }
    }

    fn open_puzzle(&mut self, game: Game) {
        self.abandon_job();
        // Reloading the page after the win must not start the puzzle over.
        if self.game.as_ref().is_some_and(|play| play.slot.id.starts_with(&id_stem(&game))) {
            self.close_everything();
            self.remember_current();
        } else {
            self.start_keeping_link(Save::new(game, Origin::Imported));
        }
    }

    fn current(&self) -> Fields {
        Fields::parse(&self.store.get(key::CURRENT).unwrap_or_default()).unwrap_or_default()
    }

    /// Changes when the attributes do, and each midnight if they ask for the daily puzzle.
    fn asked_fingerprint(&self) -> u64 {
        let Asked { puzzle, level, size, seed, daily } = &self.asked;
        let day = if *daily { self.now.today.to_string() } else { String::new() };
        fingerprint(&[puzzle, "\n", level, "\n", size, "\n", seed, "\n", &day].concat())
    }

    fn remember_current(&mut self) {
        if let Some(play) = &self.game {
            let current = Fields::default().text("id", &play.slot.id).number("asked", self.asked_fingerprint());
            self.store.set(key::CURRENT, &current.into_text());
        }
    }

    fn resume_current(&mut self) {
        let current = self.current();
        if current.get_number("asked") == Some(self.asked_fingerprint())
            && let Some(play) = self.load(current.get("id"))
        {
            self.game = Some(play);
            self.seek_facts();
        }
    }

    /// A save that cannot be read stays where it is, and no id is ever used twice, so nothing overwrites it.
    fn load(&mut self, id: &str) -> Option<Play> {
        let opened = Slot::open(&self.store, id)?;
        let (slot, save) = opened.map_err(|error: DecodeError| self.notify(&text::bad_save(error))).ok()?;
        let mut play = Play { slot, ..Play::new(String::new(), save) };
        if play.solved {
            play.best_ms = self.best_ms(&play.save);
        }
        Some(play)
    }

    pub(super) fn resume_chosen(&mut self, id: &str) {
        self.save_game();
        if let Some(play) = self.load(id) {
            self.effects.push(Effect::ClearLink);
            self.show(play);
        }
    }

    pub(super) fn start(&mut self, save: Save) {
        self.effects.push(Effect::ClearLink);
        self.start_keeping_link(save);
    }

    fn start_keeping_link(&mut self, save: Save) {
        self.save_game();
        let stem = id_stem(&save.game);
        let played = |(_, text): &(String, String)| Save::from_text(text).map_or(0, |save| save.played_ms);
        let latest = self.store.entries(&key::of(key::GAME, &stem)).into_iter().max_by_key(played);
        match latest.and_then(|(key, _)| self.load(&key[key::GAME.len()..])) {
            Some(mut play) => {
                // The daily puzzle counts as such even if it was first opened from a link.
                if matches!(save.origin, Origin::Daily { .. }) {
                    play.save.origin = save.origin;
                }
                self.show(play);
            }
            None => self.begin(save),
        }
    }

    fn begin(&mut self, save: Save) {
        // Pressing N ten times should not leave nine untouched games behind.
        if let Some(old) = &self.game
            && old.save.game.journal().is_empty()
            && (&old.save.origin, &save.origin) == (&Origin::Generated, &Origin::Generated)
            && !old.slot.is_stale(&self.store)
        {
            self.store.remove(&key::of(key::GAME, &old.slot.id));
        }
        self.show(Play::new(unused_id(&self.store, &id_stem(&save.game), self.now.epoch_ms), save));
    }

    fn show(&mut self, play: Play) {
        self.close_everything();
        self.viewport.reset();
        let summary = text::game_summary(&play.save);
        let problem = text::answer_problem(&play.save);
        if self.game.replace(play).is_some() {
            self.effects.push(Effect::Changed);
            self.announce(summary);
        }
        if let Some(problem) = problem {
            self.notify(problem);
        }
        self.save_game();
        self.remember_current();
        self.seek_facts();
    }

    /// The same puzzle with a clean board and clock. An unfinished attempt stays in the store.
    pub(super) fn restart(&mut self) {
        self.save_game();
        let Some(old) = &self.game else { return };
        let keeps_attempt = !old.solved && old.save.game.move_count() > 0;
        if !old.solved && !keeps_attempt {
            self.store.remove(&key::of(key::GAME, &old.slot.id));
        }
        let game = Game::new(old.save.game.givens().clone());
        self.begin(Save { game, elapsed_ms: 0, ..old.save.clone() });
        if keeps_attempt {
            self.notify(text::RESTARTED);
        }
    }

    pub(super) fn save_game(&mut self) {
        let Some(play) = self.game.as_mut().filter(|play| !play.solved) else { return };
        let id = play.slot.id.clone();
        play.save.played_ms = self.now.epoch_ms;
        play.slot.write(&mut self.store, &play.save);
        if play.slot.id != id {
            self.remember_current();
        }
    }

    /// Turns the game that was just won, and saved, into a record and a replay.
    pub(super) fn finish(&mut self) {
        self.store_result();
        let best_ms = self.game.as_ref().and_then(|play| self.best_ms(&play.save));
        let Some(play) = &mut self.game else { return };
        (play.solved, play.best_ms) = (true, best_ms);
        let speech = text::solved_in(play.save.elapsed_ms);
        self.announce(speech);
        self.effects.extend([Effect::Solved, Effect::FocusScreen]);
    }

    fn store_result(&mut self) {
        let Some(Play { slot, save, .. }) = &self.game else { return };
        let record = Record::of(save, self.now.today).to_text();
        if self.store.set(&key::of(key::RECORD, &slot.id), &record) {
            self.store.remove(&key::of(key::GAME, &slot.id));
        }
        self.store.set(&key::of(key::REPLAY, &slot.id), &save.to_text());
    }

    fn best_ms(&self, save: &Save) -> Option<u64> {
        let records = self.store.entries(key::RECORD);
        (records.iter().filter_map(|(_, text)| Record::from_text(text).ok()))
            .filter(|record| record.shape == save.game.shape() && record.level == save.level && !record.is_assisted())
            .map(|record| record.elapsed_ms)
            .min()
    }

    pub(super) fn learn_facts(&mut self, text: &str) {
        let (Some(play), Ok(facts)) = (&mut self.game, Save::from_text(text)) else { return };
        if play.save.game.givens() != facts.game.givens() || play.save.answer != Answer::Unknown {
            return;
        }
        (play.save.level, play.save.answer) = (facts.level, facts.answer);
        let (problem, check) = (text::answer_problem(&play.save), std::mem::take(&mut play.awaits_check));
        // A game won before its level was known has its record put right.
        if play.solved && self.store.get(&key::of(key::RECORD, &play.slot.id)).is_some() {
            self.store_result();
        }
        self.save_game();
        if let Some(problem) = problem {
            self.notify(problem);
        } else if check {
            self.control(Control::Check);
        }
    }

    /// Takes in what another tab, or a restored backup, has written.
    pub(super) fn catch_up(&mut self) {
        self.settings = read_settings(&self.store);
        let Some(old) = self.game.as_ref().filter(|play| !play.solved && play.slot.is_stale(&self.store)) else {
            return;
        };
        let (id, cursor, mode) = (old.slot.id.clone(), old.cursor, old.mode);
        let Some(mut play) = self.load(&id) else { return };
        let Some(old) = self.game.as_mut().filter(|old| old.save.game.givens() == play.save.game.givens()) else {
            return;
        };
        if play.save.game == old.save.game {
            old.slot = play.slot;
            old.save.elapsed_ms = old.save.elapsed_ms.max(play.save.elapsed_ms);
        } else {
            play.select(cursor);
            *old = Play { mode, ..play };
            self.drop_hint();
            self.effects.push(Effect::Changed);
        }
    }
}
