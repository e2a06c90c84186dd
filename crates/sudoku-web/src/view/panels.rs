//! What takes the pad's place, and the dialog.

use sudoku_protocol::store::{Origin, Save};
use sudoku_protocol::view::{self, Element, button, el, icon, icons, paragraph, primary_button};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Control, Failure, Progress, Request};

use crate::app::{App, Phase};

pub fn panel(app: &App) -> Option<Element> {
    // An open sheet shows these itself.
    if app.screens.sheet().is_none() {
        if let Some(progress) = app.progress() {
            return Some(working(progress));
        }
        if let Some(failure) = &app.failure {
            return Some(failed(app, failure));
        }
    }
    if let Some(stage) = app.screens.stage() {
        return Some(stage.panel.clone());
    }
    let playing = app.screens.playing()?;
    if let Phase::Won { best_ms } = playing.phase { Some(won(&playing.play.save, best_ms)) } else { None }
}

pub fn dialog(app: &App) -> Element {
    let Some(sheet) = app.screens.sheet() else { return el("dialog") };
    let notice = app.notice.as_ref().map(|notice| notice.text.clone());
    el("dialog")
        .label(sheet.title.clone())
        .child(sheet.content.clone())
        .child(el("p").class("alert").role("alert").optional_text(app.failure.as_ref().map(Failure::message)))
        .child(el("div").class("notice").role("status").optional_text(notice))
        .children(app.progress().map(working))
}

fn working(progress: &Progress) -> Element {
    let mut bar = el("progress").attr("max", "100").label(progress.doing.clone());
    if let Some(percent) = progress.percent {
        bar = bar.attr("value", &percent.to_string());
    }
    let cancel = button(words::CANCEL).on(Control::CancelJob);
    view::panel(progress.doing.clone(), vec![bar], vec![cancel]).attr("data-key", "working")
}

fn failed(app: &App, failure: &Failure) -> Element {
    let way_on = match app.screens.activity() {
        Some(_) => primary_button(words::CLOSE).on(Command::Close),
        None => primary_button(words::NEW_GAME).on(Request::NewGame),
    };
    let cause = paragraph(failure.message()).role("alert");
    view::panel(words::FAILURE_HEADING, vec![cause], vec![way_on]).attr("data-key", "failure")
}

fn won(save: &Save, best_ms: Option<u64>) -> Element {
    let time = el("p").class("time").child(icon(icons::CHECK)).text(words::clock(save.elapsed_ms));
    let mut actions =
        vec![primary_button(words::PLAY_AGAIN).on(Request::ANOTHER_PUZZLE), button(words::REVIEW).on(Request::Review)];
    if matches!(save.origin, Origin::Daily { .. }) {
        actions.push(button(words::SHARE).on(Request::ShareResult));
    }
    let body = vec![time, el("p").optional_text(best_time(save, best_ms))];
    view::panel(words::WON_HEADING, body, actions).attr("data-key", "won")
}

fn best_time(save: &Save, best_ms: Option<u64>) -> Option<Message> {
    Some(match (best_ms.map(words::clock), save.is_assisted()) {
        (Some(time), false) if best_ms == Some(save.elapsed_ms) => words::WonNewBest { time }.into(),
        (Some(time), false) => words::WonBest { time }.into(),
        (Some(time), true) => words::WonHelpedBest { time }.into(),
        (None, true) => words::WON_HELPED,
        (None, false) => return None,
    })
}
