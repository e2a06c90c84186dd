//! Help belongs to the puzzle, so starting over does not undo it. `docs/playing.md` has the rule.

use sudoku_core::Grid;
use sudoku_core::game::Edit;
use sudoku_protocol::store::{Entry, GameId, Kind, MistakeDisplay};

use super::{App, Playing};
use crate::store::Store;

impl App {
    pub(super) fn mark_helped(&mut self, givens: &Grid) {
        let mark = Entry::helped(&GameId::of_puzzle(givens));
        self.store.set(&mark.key, &mark.text);
    }

    /// Marks the puzzle if the game on the board has just had its first help, and returns whether it has.
    pub(super) fn note_help(&mut self) -> bool {
        let mistakes = self.mistake_display();
        let Some(game) = self.screens.game_mut().filter(|game| !game.is_won()) else { return false };
        let save = &mut game.play.save;
        let shows_wrong = mistakes == MistakeDisplay::Wrong && save.game.values() != save.game.givens();
        let is_first = !save.helped && (shows_wrong || save.is_assisted());
        if is_first {
            save.helped = true;
            let givens = save.game.givens().clone();
            self.mark_helped(&givens);
        }
        is_first
    }

    /// Entering lone notes is help where the game wrote them.
    pub(super) fn enter_lone_notes(&mut self) {
        let tidy_notes = self.settings.tidy_notes;
        let Some(play) = self.begin_move() else { return };
        let automatic = play.save.auto_notes;
        if play.edit(&Edit::EnterLoneNotes { automatic, tidy_notes }) {
            let game = &play.save.game;
            let was_filled = |cell| game.square(cell).has_complete_notes();
            if automatic || game.journal().last().is_some_and(|event| event.changed_digits().any(was_filled)) {
                let givens = game.givens().clone();
                self.mark_helped(&givens);
            }
            self.finish_move();
        }
    }
}

impl Playing {
    /// Whether the puzzle has had help in any attempt, or from the Solver.
    pub(super) fn was_helped(&self, store: &Store) -> bool {
        store.get(&Entry::helped(&GameId::of_puzzle(self.play.save.game.givens())).key).is_some()
    }

    /// Whether the player already knew the answer from an earlier win.
    pub(super) fn was_won_before(&self, store: &Store) -> bool {
        store.ids(Kind::Record).iter().any(|id| id.opening() == self.slot.id.opening() && *id != self.slot.id)
    }
}
