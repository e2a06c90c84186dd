//! Keeping what the worker adds to the play screen up to date with the game.

use sudoku_core::Digit;
use sudoku_protocol::{Features, Request};

use super::{App, Phase};

/// A win that is older than this when the player comes back gives way to today's puzzles.
const RECENT_WIN_MS: u64 = 10 * 60_000;

impl App {
    /// Asks for a new overlay if the one on show follows the play.
    pub(super) fn refresh_overlay(&mut self) {
        if self.screens.game().is_some_and(|game| game.overlay.follows_play) {
            self.accompany(Request::Overlay);
        }
    }

    pub(super) fn highlighted_digit(&self) -> Option<Digit> {
        self.screens.game()?.play.highlighted_digit(self.settings.digit_first)
    }

    /// The player has come back. A puzzle that a link or a site names stays in view, as does one that no other can follow.
    pub(super) fn welcome_back(&mut self) {
        let is_named = self.link.is_some() || self.attributes.puzzle.is_some() || self.attributes.date.is_some();
        let is_named = is_named || !self.offers(Features::NEW_GAME);
        if let Some(game) = self.screens.game_mut().filter(|_| !is_named)
            && let Phase::Won { is_past } = &mut game.phase
        {
            *is_past |= self.now.epoch_ms > game.play.save.played_ms + RECENT_WIN_MS;
        }
    }
}
