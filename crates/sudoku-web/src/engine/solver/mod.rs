//! The Solver: bringing in a puzzle of one's own, learning whether it is sound, and seeing it solved.

mod export;
mod start;
mod verdict;

pub use verdict::of_draft as verdict;

use sudoku_core::Grid;
use sudoku_core::game::{Edit, Game};

use super::context::{Context, Outcome, fail};
use super::route::{Explain, Import, Place, Solver, SolverView, Watch};
use super::ui::{sheet, tile};
use crate::protocol::{Command, el};
use crate::store::{Origin, Save};
use crate::text::menus::{NO_GAME, THIS_PUZZLE};
use crate::text::solver as text;
use crate::widget::icons;

const EYE: &str =
    "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0";
const OUTWARD: &str = "M13 4.5h6.5V11M19.5 4.5 11 13M9 6.5H4.5v13h13V15";

pub fn show(cx: &mut Context, route: Solver) -> Outcome {
    let Solver::Puzzle(view, save, place) = route else {
        return Ok(vec![start::sheet(cx, matches!(route, Solver::Resize))]);
    };
    let subject = Subject { save: Save::from_text(&save).map_err(|_| fail(NO_GAME))?, place };
    match view {
        SolverView::Verdict | SolverView::Solution => verdict::stage(cx, subject, view == SolverView::Solution),
        SolverView::More => Ok(vec![more(&subject)]),
        SolverView::Export => export::sheet(cx, &subject),
    }
}

/// The puzzle that the Solver is looking at.
struct Subject {
    save: Save,
    place: Option<Place>,
}

impl Subject {
    fn of(givens: &Grid) -> Self {
        Self { save: Save::new(Game::new(givens.clone()), Origin::Imported), place: None }
    }

    const fn givens(&self) -> &Grid {
        self.save.game.givens()
    }

    fn view(&self, view: SolverView) -> Command {
        Solver::Puzzle(view, self.save.to_text(), self.place).into()
    }

    fn explain(&self) -> Command {
        Explain::Open(self.save.to_text()).into()
    }
}

/// Opens the editor on `givens`. There they are entries, so that they can be changed.
fn edit(givens: &Grid) -> Command {
    let mut game = Game::new(Grid::empty(givens.shape()));
    game.play(&Edit::Import { values: givens, notes: &[], complete: false }, 0);
    Command::Draft(Save::new(game, Origin::Imported).to_text())
}

fn more(subject: &Subject) -> Command {
    let explain = subject.save.solution().map(|_| tile(text::EXPLAIN_STEPS, icons::HINT).on(subject.explain()));
    let watch = tile(text::WATCH, EYE).on(Watch::Open(subject.save.to_text()));
    let tiles = (el("div", "tiles").children(explain))
        .children(subject.givens().clashes().is_empty().then_some(watch))
        .child(tile(text::EDIT_GIVENS, icons::ERASE).on(edit(subject.givens())))
        .child(tile(text::EXPORT, OUTWARD).on(subject.view(SolverView::Export)))
        .children(subject.place.map(|place| tile(text::SAME_FILE, icons::MENU).on(Import::List(place))))
        .child(tile(text::ANOTHER, icons::PLUS).on(Solver::Open));
    sheet(THIS_PUZZLE, None, vec![tiles], Vec::new())
}
