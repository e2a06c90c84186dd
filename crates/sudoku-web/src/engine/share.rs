//! Links to a puzzle or a position, and the result of a daily puzzle.

use sudoku_core::Date;
use sudoku_core::game::{Edit, Game};

use super::context::{Context, Outcome, fail};
use super::route::{Share, Solver, SolverView};
use super::ui::{choice, remark, sheet};
use super::{daily, qr};
use crate::protocol::{Link, Node, Service, el};
use crate::store::{Origin, Record, Save, key};
use crate::text::menus::SHARE;
use crate::text::share as text;
use crate::text::solver::EXPORT;
use crate::widget::{button, primary_button};

pub fn show(cx: &mut Context, _: Share) -> Outcome {
    let save = cx.game()?;
    let mut body = Vec::new();
    let position = position(&save);
    let wants_position = cx.field("shared") == "position";
    if position.is_some() {
        let chosen = text::PUZZLE_OR_POSITION[usize::from(wants_position)].0;
        body.push(choice(text::WHAT_TO_SHARE, "shared", &text::PUZZLE_OR_POSITION, chosen, &Share::Open.into()));
    }
    let (url, invitation) = match position.filter(|_| wants_position) {
        Some(game) => (address(cx, &game), text::SCAN_POSITION),
        None => (address(cx, &untouched(&save)), text::SCAN_PUZZLE),
    };
    let code = qr::code(&url, text::CODE);
    let caption = remark(if code.is_some() { invitation } else { text::TOO_LONG }).attr("role", "status");
    body.push(el("div", "scan").children(code).child(caption));
    body.push(selectable(text::LINK, &url, "3"));
    let send = Service::Share { text: text::invitation(save.level, save.game.shape()), url: url.clone() };
    let actions = vec![
        primary_button(text::SEND).on(send),
        button(text::COPY_LINK).on(Service::Copy(url)),
        button(EXPORT).on(Solver::Puzzle(SolverView::Export, save.to_text(), None)),
    ];
    Ok(vec![sheet(SHARE, Some(Link::Menu), body, actions)])
}

pub fn result(cx: &mut Context) -> Outcome {
    let save = cx.game()?;
    let (Origin::Daily { day, series }, true) = (&save.origin, save.game.values().is_solved()) else {
        return Err(fail(text::NO_RESULT));
    };
    let date = Date::from_day_number(*day).ok_or_else(|| fail(text::NO_RESULT))?;
    let streak = daily::streak(cx.stored(&[key::RECORD])?, cx.job.today, series);
    let result = text::result(&Record::of(&save, cx.job.today), date, streak.current);
    let url = address(cx, &untouched(&save));
    let whole = format!("{result}\n{url}");
    let body = vec![selectable(text::YOUR_RESULT, &whole, "7"), remark(text::NO_SPOILERS)];
    let send = Service::Share { text: result, url };
    let actions = vec![primary_button(text::SEND).on(send), button(text::COPY).on(Service::Copy(whole))];
    Ok(vec![sheet(text::YOUR_RESULT, None, body, actions)])
}

/// The way to the embed page. The style sheet shows it on the stand-alone page only.
pub fn embed_link() -> Node {
    el("a", "embed-link").attr("href", "embed.html").text(text::EMBED)
}

pub fn address(cx: &Context, game: &Game) -> String {
    format!("{}#{}", cx.job.site, game.to_link())
}

pub fn untouched(save: &Save) -> Game {
    Game::new(save.game.givens().clone())
}

/// What the player sees, if the game is under way. Automatic candidates become written notes.
pub fn position(save: &Save) -> Option<Game> {
    let mut game = save.game.clone();
    if save.auto_notes {
        game.play(&Edit::FillNotes, save.elapsed_ms);
    }
    Some(game.position()).filter(|game| game.move_count() > 0 && !game.values().is_solved())
}

/// Text that can be copied by hand where the clipboard is forbidden.
fn selectable(label: &str, value: &str, rows: &str) -> Node {
    let field = el("textarea", "shared").flag("readonly", true).attr("rows", rows);
    field.attr("aria-label", label).attr("value", value)
}
