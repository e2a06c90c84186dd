//! My games: unfinished games to resume or delete, and finished ones to review.

use std::fmt::Write;

use sudoku_core::game::Game;

use super::context::{Context, Outcome};
use super::open;
use super::route::{Library, Review};
use super::shelf::{ascending, of_kind};
use super::ui::{choice, heading, remark, row, rows, sheet};
use crate::protocol::{Command, Link, Node, Reply, el};
use crate::store::{Fields, Save, key};
use crate::text::{library as text, menus};
use crate::widget::{button, icon_button, paragraph};

/// How many games are drawn at first, and added by "Show more".
const PAGE: usize = 20;
const KIND_FIELD: &str = "kind";
const BIN: &str = "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7M10.5 11v5M13.5 11v5";

pub fn show(cx: &mut Context, route: Library) -> Outcome {
    match route {
        Library::Open => list(cx, key::GAME, PAGE),
        Library::List(shown) => {
            list(cx, if cx.field(KIND_FIELD) == key::REPLAY { key::REPLAY } else { key::GAME }, shown)
        }
        Library::Confirm(id) => confirm(cx, id),
        Library::Delete(id) => delete(cx, &id),
    }
}

/// The ids and texts of the saves of one kind, the last played first.
fn saves<'a>(cx: &Context<'a>, kind: &str) -> Result<Vec<(&'a str, &'a str)>, Reply> {
    let saves = of_kind(cx.stored(&[kind])?, kind);
    let played = |save: &(&str, &str)| Fields::parse(save.1).unwrap_or_default().get_number("played").unwrap_or(0);
    Ok(ascending(&mut saves.iter().map(played)).iter().rev().map(|&(_, index)| saves[index]).collect())
}

fn list(cx: &Context, kind: &str, shown: usize) -> Outcome {
    let finished = kind == key::REPLAY;
    let (mut games, mut set_aside, mut more) = (Vec::new(), Vec::new(), false);
    for (id, save) in saves(cx, kind)? {
        match Save::from_text(save) {
            Ok(_) if games.len() == shown => more = true,
            Ok(save) if finished => games.push(card(cx, &save, "button", "").on(Review::Open(id.into()))),
            Ok(save) => {
                let note = if id == cx.job.game_id { text::ON_THE_BOARD } else { "" };
                let resume = card(cx, &save, "button", note).on(Command::Resume(id.into()));
                games.push(deletable(resume, &text::game_name(&save), id));
            }
            Err(error) => {
                let entry = el("p", "remark").text(&text::set_aside(error));
                set_aside.push(if finished { entry } else { deletable(entry, text::UNREADABLE_GAME, id) });
            }
        }
        // Replays can be many, so only those on the page are read.
        if more && finished {
            break;
        }
    }
    let kinds = [(key::GAME, text::UNFINISHED), (key::REPLAY, text::FINISHED)];
    let mut body = vec![choice(text::SHOW, KIND_FIELD, &kinds, kind, &Library::List(PAGE).into())];
    body.push(remark(text::about_list(finished, games.is_empty())));
    body.push(rows(games).children(more.then(|| button(text::SHOW_MORE).on(Library::List(shown + PAGE)))));
    if !set_aside.is_empty() {
        body.extend([heading(text::SET_ASIDE), remark(text::SET_ASIDE_WHY), rows(set_aside)]);
    }
    Ok(vec![sheet(menus::MY_GAMES, Some(Link::Menu), vec![el("div", "shelf").children(body)], Vec::new())])
}

fn deletable(entry: Node, name: &str, id: &str) -> Node {
    let delete = icon_button(&text::delete_named(name), BIN).on(Library::Confirm(id.into()));
    el("div", "saved").child(entry).child(delete)
}

/// A game's thumbnail, name and progress. A `note` takes the place of when it was played.
fn card(cx: &Context, save: &Save, tag: &str, note: &str) -> Node {
    let when = if note.is_empty() { text::ago(cx.job.epoch_ms.saturating_sub(save.played_ms)) } else { note.into() };
    let mut card = row(&text::game_name(save), &text::game_progress(save));
    card.0.tag = tag.into();
    card.text(" ").child(el("span", "").text(&when)).child(thumbnail(&save.game))
}

/// Which cells are filled, in three paths whatever the size. It shows no digits, so the list gives no time to think.
fn thumbnail(game: &Game) -> Node {
    let (shape, side) = (game.shape(), game.shape().side());
    let (mut givens, mut entries, mut lines) = (String::new(), String::new(), String::new());
    for (cell, _) in game.values().filled() {
        let path = if game.givens()[cell].is_some() { &mut givens } else { &mut entries };
        _ = write!(path, "M{}.5 {}.5h0", shape.column(cell), shape.row(cell));
    }
    for at in (1..side).filter(|_| shape.has_boxes()) {
        if at % shape.box_rows() == 0 {
            _ = write!(lines, "M0 {at}h{side}");
        }
        if at % shape.box_columns() == 0 {
            _ = write!(lines, "M{at} 0v{side}");
        }
    }
    let paths = [("lines", lines), ("givens", givens), ("entries", entries)];
    (el("svg", "thumbnail").attr("viewBox", &format!("0 0 {side} {side}")).attr("aria-hidden", "true"))
        .children(paths.map(|(class, data)| el("path", class).attr("d", &data)))
}

fn confirm(cx: &Context, id: String) -> Outcome {
    let key = key::of(key::GAME, &id);
    let save = cx.stored(&[&key])?.iter().find(|entry| entry.0 == key).map(|entry| Save::from_text(&entry.1));
    let subject = match save {
        Some(Ok(save)) => card(cx, &save, "div", ""),
        Some(Err(error)) => remark(&text::set_aside(error)),
        None => return Ok(vec![Library::Open.into()]),
    };
    let body = vec![subject, paragraph(text::delete_warning(id == cx.job.game_id))];
    let actions = vec![
        button(text::KEEP).on(Library::Open),
        el("button", "button danger").text(text::DELETE).on(Library::Delete(id)),
    ];
    Ok(vec![sheet(text::DELETE_TITLE, Some(Library::Open.into()), body, actions)])
}

fn delete(cx: &mut Context, id: &str) -> Outcome {
    // The board must move on first, or its next move would save the game again.
    let mut commands = if id == cx.job.game_id { successor(cx)? } else { Vec::new() };
    commands.extend([
        Command::Write(vec![(key::of(key::GAME, id), None)]),
        Command::Notice(text::DELETED.into()),
        Library::Open.into(),
    ]);
    Ok(commands)
}

/// The unfinished game played before the present one, or else a new puzzle that is quick to make.
fn successor(cx: &mut Context) -> Outcome {
    let others = saves(cx, key::GAME)?;
    match others.iter().find(|&&(id, save)| id != cx.job.game_id && Save::from_text(save).is_ok()) {
        Some(&(id, _)) => Ok(vec![Command::Resume(id.into())]),
        None if cx.game()?.game.shape().side() > 9 => open::fresh(cx, "easy", "9"),
        None => open::fresh(cx, "", ""),
    }
}
