//! Which game to show for a link, the attributes or a call of `newGame`.
//!
//! A linked puzzle, a stored game and a first visit's puzzle do not wait for the worker.

use sudoku_core::game::{DecodeError, Game};
use sudoku_core::{Level, Shape};
use sudoku_protocol::store::{GameId, Origin, Save};
use sudoku_protocol::{Failure, PuzzleKind, Request, words};

use super::attributes::{Wanted, read_kind, read_level, read_shape};
use super::{App, Attributes, Effect, Ticket};

impl App {
    pub(super) fn open(&mut self, attributes: Attributes, link: Option<String>, call_follows: bool) {
        let is_first = self.screens.game().is_none();
        let has_changed = is_first || attributes != self.attributes;
        self.attributes = attributes;
        self.link = link;
        if is_first && let (_, Some(unknown)) = self.attributes.withheld() {
            self.warn_site(words::NotAFeature { text: words::excerpt(unknown) }.into());
        }
        if has_changed {
            self.abandon_job();
        }
        let is_current = if is_first { self.reopen_current() } else { self.is_as_asked() };
        let damage = match self.link.as_deref().and_then(Game::from_link) {
            // Reloading the page must not start the puzzle over after the win, or end a pause.
            Some(Ok(game)) if is_first && self.opened_with(&game) => return,
            Some(Ok(game)) => return self.open_puzzle(game),
            Some(Err(DecodeError::Variant)) => return self.fetch_variants(),
            Some(Err(error)) => Some(error),
            None => None,
        };
        if has_changed {
            self.failure = None;
            if !is_current {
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
        // A worksheet opens over the game.
        if let Some(link) = self.link.clone().filter(|link| link.starts_with("w=") && !self.is_busy()) {
            self.send_with(Request::Import, Some(link.into()), None);
        }
    }

    pub(super) fn new_game(&mut self, ticket: Ticket, level: Option<&str>, size: Option<&str>, variant: Option<&str>) {
        let request = |shape| Ok(Request::Generate { level: read_level(level)?, shape, kind: read_kind(variant)? });
        match read_shape(size).and_then(request) {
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
            Ok(Wanted::Daily(which)) => self.send(Request::Daily { which, date: self.attributes.date.clone() }),
            Ok(Wanted::Seeded { level, shape, variant, seed }) => {
                self.send(Request::Seeded { level, shape, variant, seed });
            }
            Ok(Wanted::Any { level, shape, kind }) => self.open_any(level, shape, kind, call_follows),
            Err(failure) => self.fail(failure),
        }
    }

    /// An unfinished game of this level, shape and kind, or else a new one.
    fn open_any(&mut self, level: Level, shape: Shape, kind: PuzzleKind, call_follows: bool) {
        self.save_game();
        let fits = |save: &Save| {
            let (givens, own) = (save.game.givens(), save.game.shape());
            // A jigsaw's shape has no boxes.
            let is_of_size = own == shape || givens.rules().is_some() && own.side() == shape.side();
            let is_of_kind = is_of_size && PuzzleKind::of(givens) == kind;
            is_of_kind && save.origin == Origin::Generated && save.level == Some(level)
        };
        if let Some(id) = self.last_played(|_| true, fits) {
            return self.resume(&id);
        }
        let takes_starter = kind == PuzzleKind::Classic && self.screens.game().is_none() && !call_follows;
        match self.starters.deal(level, shape).filter(|_| takes_starter) {
            Some(starter) => self.start(starter),
            None => self.send(Request::Generate { level: Some(level), shape: Some(shape), kind: Some(kind) }),
        }
    }

    fn open_puzzle(&mut self, game: Game) {
        self.abandon_job();
        if self.opened_with(&game) {
            self.uncover_game();
            self.remember_current();
        } else {
            self.start_keeping_link(Save::new(game, Origin::Imported));
        }
    }

    fn opened_with(&self, position: &Game) -> bool {
        self.screens.game().is_some_and(|game| game.slot.id.opening() == GameId::new(position, 0).opening())
    }

    /// A site's daily puzzle that was left untouched gives way to today's when the player comes back.
    pub(super) fn open_todays_daily(&mut self) {
        let is_untouched = self.screens.playing().is_some_and(|playing| playing.play.save.game.journal().is_empty());
        if is_untouched && !self.is_as_asked() && self.screens.depth() == 0 && !self.is_busy() && self.attributes.daily
        {
            self.open_wanted(false);
        }
    }
}

/// 81 digits or dots, which need no importer.
fn plain_puzzle(text: &str) -> Option<Game> {
    let line = Some(text).filter(|text| text.len() == Shape::CLASSIC.cell_count())?;
    Game::from_link(&format!("p={line}"))?.ok()
}
