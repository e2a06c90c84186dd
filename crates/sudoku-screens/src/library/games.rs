//! My games: unfinished games to resume or delete, and finished ones to review.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use sudoku_core::{Level, Shape};
use sudoku_protocol::store::{Fields, GameId, Kind, Origin, Save};
use sudoku_protocol::view::{Element, button, el, icon_button, icons, paragraph};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Request};

use super::thumbnail::thumbnail;
use super::{review, stored};
use crate::play::puzzles;
use crate::ui::{choice, heading, remark, row, rows, sheet};
use crate::worker::{Context, JobResult};

/// How many games are drawn at first, and added by "Show more".
const PAGE_LENGTH: usize = 20;
const KIND_FIELD: &str = "kind";

#[derive(Serialize, Deserialize)]
pub enum Route {
    Open,
    /// This many games of the kind that is chosen.
    List {
        length: usize,
    },
    /// Asks before deleting an unfinished game.
    ConfirmDelete(GameId),
    Delete(GameId),
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    match route {
        Route::Open => Ok(vec![list(cx, Kind::Game, PAGE_LENGTH).await]),
        Route::List { length } => {
            let kind = if cx.field(KIND_FIELD) == Some(Kind::Replay.prefix()) { Kind::Replay } else { Kind::Game };
            Ok(vec![list(cx, kind, length).await])
        }
        Route::ConfirmDelete(id) => Ok(vec![confirm_delete(cx, id).await]),
        Route::Delete(id) => delete(cx, id).await,
    }
}

/// The ids and texts of the saves of one kind, the last played first.
async fn latest_first(cx: &Context, kind: Kind) -> Vec<(GameId, String)> {
    let mut saves = stored::texts(cx, kind).await;
    // Of two that were saved at the same moment, the one on the board was played later. The id settles the rest,
    // because browsers list what they store in no particular order.
    saves.sort_by_cached_key(|(id, text)| {
        let played = Fields::parse(text).ok().and_then(|fields| fields.get_number("played"));
        Reverse((played, cx.is_current(id), id.clone()))
    });
    saves
}

async fn list(cx: &Context, kind: Kind, length: usize) -> Command {
    let are_finished = kind == Kind::Replay;
    let (mut games, mut set_aside, mut has_more) = (Vec::new(), Vec::new(), false);
    for (id, text) in latest_first(cx, kind).await {
        match Save::from_text(&text) {
            Ok(_) if games.len() == length => has_more = true,
            Ok(save) if are_finished => games.push(card(&save, ago(cx, &save)).on(review::Route::Open(id))),
            Ok(save) => {
                let when = if cx.is_current(&id) { words::GAMES_ON_THE_BOARD } else { ago(cx, &save) };
                games.push(deletable(card(&save, when).on(Command::Resume(id.clone())), name(&save), id));
            }
            Err(error) => {
                let entry = remark(stored::unreadable(error));
                set_aside.push(if are_finished { entry } else { deletable(entry, words::GAMES_SET_ASIDE_NAME, id) });
            }
        }
        // Replays can be many, so only those on the page are read.
        if has_more && are_finished {
            break;
        }
    }
    let kinds = [(Kind::Game.prefix(), words::GAMES_UNFINISHED), (Kind::Replay.prefix(), words::GAMES_FINISHED)];
    let about = match (are_finished, games.is_empty()) {
        (false, false) => words::GAMES_CHOOSE_UNFINISHED,
        (false, true) => words::GAMES_NO_UNFINISHED,
        (true, false) => words::GAMES_CHOOSE_FINISHED,
        (true, true) => words::GAMES_NO_FINISHED,
    };
    let more = has_more.then(|| button(words::GAMES_SHOW_MORE).on(Route::List { length: length + PAGE_LENGTH }));
    let mut body = vec![
        choice(words::GAMES_SHOW, KIND_FIELD, kinds, kind.prefix(), &Route::List { length: PAGE_LENGTH }.into()),
        remark(about),
        rows(games).children(more),
    ];
    if !set_aside.is_empty() {
        body.extend([heading(words::GAMES_SET_ASIDE), remark(words::GAMES_SET_ASIDE_WHY), rows(set_aside)]);
    }
    sheet(words::MY_GAMES, Some(Request::Menu), vec![el("div").class("games").children(body)], Vec::new())
}

fn deletable(entry: Element, name: Message, id: GameId) -> Element {
    let delete = icon_button(words::GamesDeleteNamed { name }.into(), icons::BIN).on(Route::ConfirmDelete(id));
    el("div").class("saved").child(entry).child(delete)
}

/// A button with a game's thumbnail, name and progress.
fn card(save: &Save, when: Message) -> Element {
    row(name(save), progress(save)).space().child(el("span").text(when)).child(thumbnail(&save.game))
}

fn name(save: &Save) -> Message {
    let name = words::puzzle_name(save.level, save.game.shape());
    match (&save.origin, words::game_detail(save)) {
        (&Origin::Daily { day, .. }, _) => words::GamesDailyName { name, date: stored::short_date(day) }.into(),
        (_, Some(detail)) => words::GamesDetailedName { name, detail }.into(),
        (_, None) => name,
    }
}

fn progress(save: &Save) -> Message {
    let (game, time) = (&save.game, words::clock(save.elapsed_ms));
    let givens = game.givens().filled().count();
    let (filled, count) = (game.values().filled().count() - givens, game.shape().cell_count() - givens);
    match (game.values().is_solved(), save.is_assisted()) {
        (false, _) => words::GamesProgress { filled, count, time }.into(),
        (true, false) => words::SolvedIn { time }.into(),
        (true, true) => words::GamesSolvedWithHelp { time }.into(),
    }
}

fn ago(cx: &Context, save: &Save) -> Message {
    match cx.job.epoch_ms.saturating_sub(save.played_ms) / 60_000 {
        0 => words::AGO_JUST_NOW,
        minutes @ 1..60 => words::AgoMinutes { count: minutes }.into(),
        minutes @ 60..1440 => words::AgoHours { count: minutes / 60 }.into(),
        minutes => words::AgoDays { count: minutes / 1440 }.into(),
    }
}

async fn confirm_delete(cx: &Context, id: GameId) -> Command {
    let subject = match cx.stored_text(&Kind::Game.key(&id)).await.as_deref().map(Save::from_text) {
        Some(Ok(save)) => Element { tag: "div".into(), ..card(&save, ago(cx, &save)) },
        Some(Err(error)) => remark(stored::unreadable(error)),
        None => return Route::Open.into(),
    };
    let warning = if cx.is_current(&id) { words::GAMES_DELETE_CURRENT_WARNING } else { words::GAMES_DELETE_WARNING };
    let actions = vec![
        button(words::GAMES_KEEP).on(Route::Open),
        el("button").class("button danger").text(words::GAMES_DELETE).on(Route::Delete(id)),
    ];
    sheet(words::GAMES_DELETE_TITLE, Some(Route::Open.into()), vec![subject, paragraph(warning)], actions)
}

async fn delete(cx: &Context, id: GameId) -> JobResult {
    // The board must move on first, or its next move would save the game again.
    let mut commands = if cx.is_current(&id) { successor(cx).await? } else { Vec::new() };
    commands.extend([Command::Delete(id), Command::Notice(words::GAMES_DELETED), Route::Open.into()]);
    Ok(commands)
}

/// The unfinished game played before the present one, or else a new puzzle that is quick to make.
async fn successor(cx: &Context) -> JobResult {
    let saves = latest_first(cx, Kind::Game).await;
    match saves.into_iter().find(|(id, text)| !cx.is_current(id) && Save::from_text(text).is_ok()) {
        Some((id, _)) => Ok(vec![Command::Resume(id)]),
        None if cx.game()?.game.shape().side() > 9 => {
            puzzles::generate(cx, Some(Level::Easy), Some(Shape::CLASSIC)).await
        }
        None => puzzles::generate(cx, None, None).await,
    }
}
