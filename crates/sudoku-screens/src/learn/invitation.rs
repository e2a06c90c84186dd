//! The offer of the first minute to a newcomer. `course.css` hides it in a game that another site has embedded.

use sudoku_core::game::Game;
use sudoku_protocol::store::{Entry, Fields, Kind, Origin, Query};
use sudoku_protocol::view::{Element, button, el};
use sudoku_protocol::{Change, Command, Features, words};

use super::progress::Progress;
use super::{Route, Tutorial};
use crate::worker::Context;

/// Is there once the player has declined.
const SKIPPED: &str = "tutorial-skipped";

/// What goes beside the Notes switch, for a player who has not won, taken a lesson or said no.
pub async fn invitation(cx: &Context) -> Option<Element> {
    let save = cx.game().ok()?;
    // The page may still have the link of a game that the player has left.
    let linked = cx.job.link.as_deref().and_then(Game::from_link).and_then(Result::ok);
    let is_linked = linked.is_some_and(|linked| linked.givens() == save.game.givens());
    let came_for_puzzle = is_linked || save.origin == Origin::Imported;
    // The four modes and the zoom buttons need the room, and are no newcomer's choice.
    let is_seasoned = cx.job.settings.all_modes == Some(true) || save.game.shape().side() > 9;
    if came_for_puzzle
        || is_seasoned
        || !cx.offers(Features::LESSONS)
        || cx.stored_text(SKIPPED).await.is_some()
        || Progress::read(cx).await.has_begun()
        || !cx.stored(Query::Kind(Kind::Record)).await.is_empty()
    {
        return None;
    }
    let accept = button(words::TUTORIAL_INVITATION).on(Route::Tutorial(Tutorial::for_newcomer()));
    Some(el("div").class("invitation").child(accept).child(skip()))
}

/// Declines for good, and gives the focus to the game's board.
pub(super) fn skip() -> Element {
    let mark = Change::Set(Entry::new(SKIPPED, &Fields::default().into_text()));
    button(words::TUTORIAL_SKIP)
        .label(words::TUTORIAL_SKIP_LABEL)
        .on(Command::Store(vec![mark]))
        .on(Command::Close)
        .on(Command::Notice(words::TUTORIAL_SKIPPED))
}
