//! Which game to show for a link, the attributes or a call of `newGame`.
//!
//! A linked puzzle, a stored game and a first visit's puzzle do not wait for the worker.

use sudoku_core::game::Game;
use sudoku_core::{Level, Shape};
use sudoku_protocol::store::{Fields, GameId, Origin, Save, key};
use sudoku_protocol::{Failure, Request, words};

use super::attributes::{Wanted, read_level, read_shape};
use super::{App, Attributes, Effect, Ticket};

impl App {
    pub(super) fn open(&mut self, attributes: Attributes, link: Option<&str>, call_follows: bool) {
        let is_first = self.screens.game().is_none();
        let has_changed = is_first || attributes != self.attributes;
        self.attributes = attributes;
        let current = self.current_id();
        if let Some(game) = current.as_ref().filter(|_| is_first).and_then(|id| self.load(id)) {
            self.screens.set_game(game);
            self.schedule_analysis();
        }
        let damage = match link.and_then(Game::from_link) {
            Some(Ok(game)) => return self.open_puzzle(game),
            Some(Err(error)) => Some(error),
            None => None,
        };
        if has_changed {
            self.abandon_job();
            self.failure = None;
            if current.is_none() || self.screens.game().is_none() {
                self.open_wanted(call_follows);
            }
        }
        if let Some(error) = damage {
            let failure = Failure::refused(words::BadLink { cause: words::damage(error) });
            // The puzzle being made will clear this error when it starts, so a notice says it too.
            if self.is_busy() {
                self.notify(failure.message());
            }
            self.fail(failure);
        }
    }

    pub(super) fn new_game(&mut self, ticket: Ticket, level: Option<&str>, size: Option<&str>) {
        match read_shape(size).and_then(|shape| Ok(Request::Generate { level: read_level(level)?, shape })) {
            Ok(request) => self.send_with(request, None, Some(ticket)),
            Err(failure) => {
                self.abandon_job();
                self.fail(failure.clone());
                self.effects.push(Effect::Settle { ticket, outcome: Err(failure) });
            }
        }
    }

    fn open_wanted(&mut self, call_follows: bool) {
        match self.attributes.wanted() {
            Ok(Wanted::Text(text)) => match plain_puzzle(&text) {
                Some(game) => self.open_puzzle(game),
                None => self.send_with(Request::Load, Some(text.into()), None),
            },
            Ok(Wanted::Daily { level, shape, series }) => self.send(Request::Daily { level, shape, series }),
            Ok(Wanted::Seeded { level, shape, seed }) => self.send(Request::Seeded { level, shape, seed }),
            Ok(Wanted::Any { level, shape }) => self.open_any(level, shape, call_follows),
            Err(failure) => self.fail(failure),
        }
    }

    /// An unfinished game of this level and shape, or else a new one.
    fn open_any(&mut self, level: Level, shape: Shape, call_follows: bool) {
        self.save_game();
        let fits =
            |save: &Save| save.origin == Origin::Generated && save.level == Some(level) && save.game.shape() == shape;
        if let Some(id) = self.last_played(|_| true, fits) {
            return self.resume(&id);
        }
        match self.starters.deal(level, shape).filter(|_| self.screens.game().is_none() && !call_follows) {
            Some(starter) => self.start(starter),
            None => self.send(Request::Generate { level: Some(level), shape: Some(shape) }),
        }
    }

    fn open_puzzle(&mut self, game: Game) {
        self.abandon_job();
        let id = GameId::new(&game, self.now.epoch_ms);
        // Reloading the page after the win must not start the puzzle over.
        if self.screens.game().is_some_and(|open| open.slot.id.opening() == id.opening()) {
            self.uncover_game();
            self.remember_current();
        } else {
            self.start_keeping_link(Save::new(game, Origin::Imported));
        }
    }

    /// The game that was open last, unless the attributes were different then.
    fn current_id(&self) -> Option<GameId> {
        let current = Fields::parse(&self.store.get(key::CURRENT)?).ok()?;
        let is_for_these = current.get_number("asked") == Some(self.attributes.fingerprint(self.now.today));
        current.get("id").filter(|_| is_for_these).map(GameId::from)
    }

    pub(super) fn remember_current(&mut self) {
        if let Some(game) = self.screens.game() {
            let current = Fields::default()
                .text("id", &game.slot.id.to_string())
                .number("asked", self.attributes.fingerprint(self.now.today));
            self.store.set(key::CURRENT, &current.into_text());
        }
    }
}

/// 81 digits or dots, which need no importer.
fn plain_puzzle(text: &str) -> Option<Game> {
    let line = Some(text).filter(|text| text.len() == Shape::CLASSIC.cell_count())?;
    Game::from_link(&format!("p={line}"))?.ok()
}
