//! The Solver: bringing in a puzzle of one's own, learning whether it is sound, and seeing it solved.

mod draft;
mod examples;
pub mod explain;
mod export;
pub mod import;
mod start;
mod subject;
mod verdict;
pub mod watch;

pub use draft::judge as judge_draft;
pub use subject::{Subject, View};

use serde::{Deserialize, Serialize};
use sudoku_protocol::view::icons;
use sudoku_protocol::{Command, words};

use crate::ui::{sheet, tile, tiles};
use crate::worker::{Context, JobResult};

#[derive(Serialize, Deserialize)]
pub enum Route {
    Open,
    /// The size fields changed.
    Resize,
    Puzzle(View, Box<Subject>),
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    Ok(vec![match route {
        Route::Open => start::sheet(cx, false).await,
        Route::Resize => start::sheet(cx, true).await,
        Route::Puzzle(View::Verdict, subject) => verdict::stage(cx, *subject, false).await,
        Route::Puzzle(View::Solution, subject) => verdict::stage(cx, *subject, true).await,
        Route::Puzzle(View::More, subject) => more(&subject),
        Route::Puzzle(View::Export, subject) => export::sheet(cx, &subject)?,
    }])
}

fn more(subject: &Subject) -> Command {
    let givens = subject.givens();
    let watch = tile(words::WATCH, icons::EYE).on(watch::Route::Open(givens.clone()));
    let same_file = |place| tile(words::SOLVER_SAME_FILE, icons::MENU).on(import::Route::List(place));
    let tiles = tiles(subject.explain().map(|explain| tile(words::SOLVER_EXPLAIN_STEPS, icons::HINT).on(explain)))
        .children(givens.clashes().is_empty().then_some(watch))
        .child(tile(words::SOLVER_EDIT_GIVENS, icons::ERASE).on(draft::edit(givens)))
        .child(tile(words::EXPORT, icons::EXPORT).on(subject.route(View::Export)))
        .children(subject.place.map(same_file))
        .child(tile(words::SOLVER_ANOTHER, icons::PLUS).on(Route::Open));
    sheet(words::THIS_PUZZLE, None, vec![tiles], Vec::new())
}
