//! Starting, resuming and saving games.

use sudoku_core::game::DecodeError;
use sudoku_protocol::store::{Answer, GameId, Kind, Origin, Save};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Control, Features, Request};

use super::slot::Slot;
use super::{App, Effect, Phase, Play, Playing};

impl App {
    pub(super) fn start(&mut self, save: Save) {
        self.effects.push(Effect::ClearLink);
        self.start_keeping_link(save);
    }

    /// Plays `save`, or the unfinished game that opened the same way.
    pub(super) fn start_keeping_link(&mut self, save: Save) {
        self.save_game();
        let id = GameId::new(&save.game, self.now.epoch_ms);
        let earlier = self.last_played(|other| other.opening() == id.opening(), |_| true);
        let unreadable = || self.store.ids(Kind::Game).into_iter().find(|other| other.opening() == id.opening());
        // An unreadable save is tried too, so that `load` tells the player that it was set aside.
        match earlier.or_else(unreadable).and_then(|id| self.load(&id)) {
            Some(mut game) => {
                // The daily puzzle counts as such even if it was first opened from a link.
                if matches!(save.origin, Origin::Daily { .. }) {
                    game.play.save.origin = save.origin;
                }
                self.show(game);
            }
            None => self.begin(save),
        }
    }

    pub(super) fn resume(&mut self, id: &GameId) {
        self.save_game();
        if let Some(game) = self.load(id) {
            self.effects.push(Effect::ClearLink);
            self.show(game);
        }
    }

    /// The position that the game opened with, and a clean clock. An unfinished attempt stays in the store.
    pub(super) fn restart(&mut self) {
        self.save_game();
        let Some(old) = self.screens.playing() else { return };
        let save = &old.play.save;
        let keeps_attempt = !old.is_won() && old.play.can_undo();
        if !old.is_won() && !keeps_attempt {
            self.store.remove(&Kind::Game.key(&old.slot.id));
        }
        self.begin(Save { game: save.opening(), annotations: None, elapsed_ms: 0, ..save.clone() });
        if keeps_attempt {
            self.notify(words::NOTICE_RESTARTED);
        }
    }

    /// The unfinished game that was played last, of those whose id and save fit.
    pub(super) fn last_played(
        &self,
        id_fits: impl Fn(&GameId) -> bool,
        save_fits: impl Fn(&Save) -> bool,
    ) -> Option<GameId> {
        let with_time = |id: GameId| {
            let save = Save::from_text(&self.store.get(&Kind::Game.key(&id))?).ok().filter(&save_fits)?;
            Some((id, save.played_ms))
        };
        let games = self.store.ids(Kind::Game).into_iter().filter(id_fits).filter_map(with_time);
        games.max_by_key(|&(_, played_ms)| played_ms).map(|(id, _)| id)
    }

    /// A save that cannot be read stays where it is, and no id is ever used twice, so nothing overwrites it.
    pub(super) fn load(&mut self, id: &GameId) -> Option<Playing> {
        match Slot::open(&self.store, id)? {
            Ok((slot, save)) => Some(self.playing(slot, save)),
            Err(DecodeError::Variant) => {
                self.fetch_variants();
                None
            }
            Err(error) => {
                self.notify(words::NoticeSetAside { cause: words::damage(error) }.into());
                None
            }
        }
    }

    fn playing(&self, slot: Slot, mut save: Save) -> Playing {
        // A lesson's position cannot be followed without its candidates.
        let is_lesson = save.auto_notes && save.origin == Origin::Practice;
        let wants_notes = self.settings.auto_notes.unwrap_or(save.auto_notes);
        save.auto_notes = is_lesson || wants_notes && self.offers(Features::AUTO_NOTES);
        let phase = if save.game.values().is_solved() { Phase::Won { is_past: false } } else { Phase::Solving };
        let (marked_wrong, companion, overlay) = Default::default();
        Playing { play: Play::new(save), phase, companion, overlay, slot, marked_wrong, awaits_check: false }
    }

    fn begin(&mut self, mut save: Save) {
        save.started_day.get_or_insert(self.now.today);
        // Pressing N ten times should not leave nine untouched games behind.
        if let Some(old) = self.screens.game()
            && old.play.save.game.journal().is_empty()
            && old.play.save.origin == Origin::Generated
            && save.origin == Origin::Generated
            && !old.slot.is_stale(&self.store)
        {
            self.store.remove(&Kind::Game.key(&old.slot.id));
        }
        let slot = Slot::unused(&self.store, GameId::new(&save.game, self.now.epoch_ms));
        self.show(self.playing(slot, save));
    }

    fn show(&mut self, game: Playing) {
        self.uncover_game();
        self.viewport.reset();
        let (summary, problem) = (summary(&game.play.save, self.now.today), answer_problem(&game.play.save));
        if self.screens.set_game(game) {
            self.effects.push(Effect::Changed);
            self.announce(summary);
        }
        if let Some(problem) = problem {
            self.notify(problem);
        }
        self.save_game();
        self.remember_current();
        self.schedule_background();
    }

    pub(super) fn save_game(&mut self) {
        self.note_help();
        let Some(game) = self.screens.game_mut().filter(|game| !game.is_won()) else { return };
        let id = game.slot.id.clone();
        game.play.save.played_ms = self.now.epoch_ms;
        game.slot.write(&mut self.store, &game.play.save);
        if game.slot.id != id {
            self.remember_current();
        }
    }

    pub(super) fn apply_analysis(&mut self, analysis: Save) {
        let Some(game) = self.screens.game_mut() else { return };
        let save = &mut game.play.save;
        if save.game.givens() != analysis.game.givens() || save.answer != Answer::Unknown {
            return;
        }
        save.level = analysis.level;
        save.answer = analysis.answer;
        if save.origin == Origin::Imported {
            save.origin = analysis.origin;
        }
        let (problem, awaits_check) = (answer_problem(save), std::mem::take(&mut game.awaits_check));
        // A game won before its level was known has its record put right.
        if game.is_won() && self.store.get(&Kind::Record.key(&game.slot.id)).is_some() {
            self.store_result();
        }
        self.save_game();
        self.accompany(Request::Accompany);
        if let Some(problem) = problem {
            self.notify(problem);
        } else if awaits_check {
            self.control(Control::Check);
        }
    }
}

fn summary(save: &Save, today: i32) -> Message {
    let parts = [Some(words::puzzle_name(save.level, save.game.shape())), words::game_detail(save, Some(today))];
    words::sentences(parts.into_iter().flatten().map(words::sentence))
}

/// What the player should know about a puzzle that lacks one known solution.
pub(super) fn answer_problem(save: &Save) -> Option<Message> {
    match save.answer {
        _ if save.rules_beyond_us().is_some() => Some(words::NOTICE_READ_THE_RULES),
        Answer::Several => Some(words::NOTICE_SEVERAL_SOLUTIONS),
        Answer::None if save.game.givens().clashes().is_empty() => Some(words::NOTICE_NO_SOLUTION),
        Answer::None => Some(words::NOTICE_GIVENS_CLASH),
        Answer::Undecided => Some(words::NOTICE_UNDECIDED),
        Answer::Unknown | Answer::One(_) => None,
    }
}
