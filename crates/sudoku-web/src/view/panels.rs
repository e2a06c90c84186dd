//! What takes the pad's place, and the dialog.

use sudoku_protocol::view::{self, Element, button, el, paragraph, primary_button};
use sudoku_protocol::{Command, Control, Failure, Features, Progress, Request, words};

use super::notice;
use crate::app::{App, Playing};

/// A slow job or a failure. An open sheet shows these itself.
pub fn interruption(app: &App) -> Option<Element> {
    let failure = || Some(failed(app, app.failure.as_ref()?));
    app.progress().map(working).or_else(failure).filter(|_| app.screens.sheet().is_none())
}

pub fn dialog(app: &App) -> Element {
    let Some(sheet) = app.screens.sheet() else { return el("dialog") };
    el("dialog")
        .label(sheet.title.clone())
        .child(sheet.content.clone())
        .child(el("p").class("alert").role("alert").optional_text(app.failure.as_ref().map(Failure::message)))
        .child(notice(app, true).role("status"))
        .children(retry_button(app))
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
    let kind_of_button = if app.can_retry() { button } else { primary_button };
    let way_on = match app.screens.activity() {
        Some(_) => kind_of_button(words::CLOSE).on(Command::Close),
        None => kind_of_button(words::NEW_GAME).flag("hidden", !app.offers(Features::NEW_GAME)).on(Request::NewGame),
    };
    let actions = retry_button(app).into_iter().chain([way_on]).collect();
    let cause = paragraph(failure.message()).role("alert");
    view::panel(words::FAILURE_HEADING, vec![cause], actions).attr("data-key", "failure")
}

fn retry_button(app: &App) -> Option<Element> {
    app.can_retry().then(|| primary_button(words::TRY_AGAIN).on(Control::RetryJob))
}

/// The worker's card for a game that is won, or a plain one until that comes.
pub fn won(app: &App, playing: &Playing) -> Option<Element> {
    let plain = || {
        let again = primary_button(words::PLAY_AGAIN)
            .flag("hidden", !app.offers(Features::NEW_GAME))
            .on(Request::ANOTHER_PUZZLE);
        let time = words::SolvedIn { time: words::clock(playing.play.save.elapsed_ms) };
        view::panel(time.into(), Vec::new(), vec![again]).attr("data-key", "won")
    };
    match &playing.companion {
        _ if !playing.is_won() => None,
        Some(companion) => Some(companion.card.clone().unwrap_or_else(plain)),
        None => (!playing.is_past()).then(plain),
    }
}
