use sudoku_core::Level;
use sudoku_protocol::store::Answer;
use sudoku_protocol::view::{Element, el, icon_button, icons};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Control, Features, Request};

use super::controls::with_zoom;
use super::notice;
use crate::app::{Activity, App, Playing};

pub fn header(app: &App) -> Element {
    let header = el("div").class("header");
    let titled =
        |title: Message| with_zoom(app, header.clone().child(caption(app, name(app, title, true, None), None)));
    match app.screens.activity() {
        Some(Activity::Viewing { title, .. }) => {
            titled(title.clone()).child(icon_button(words::CLOSE, icons::CLOSE).on(Command::Close))
        }
        Some(Activity::Editing(_)) => titled(words::SOLVER)
            .child(menu_button(app))
            .child(icon_button(words::BACK_TO_GAME, icons::CLOSE).on(Command::BackToGame)),
        Some(Activity::Playing(_)) | None => game_header(app, header),
    }
}

fn game_header(app: &App, header: Element) -> Element {
    let playing = app.screens.playing().filter(|playing| !playing.is_past());
    let save = playing.map(|playing| &playing.play.save);
    let level = save.and_then(|save| save.level).map_or(words::SUDOKU, Level::name_message);
    // The size is hidden until the level is known, so that the header does not jump.
    let is_analysed = save.is_some_and(|save| save.answer != Answer::Unknown);
    let name = name(app, level, is_analysed, save.and_then(|save| words::game_detail(save, Some(app.today()))));
    // A hint has taken the place of the usual zoom buttons.
    if app.screens.stage().is_some() && app.can_zoom() {
        return with_zoom(app, header.child(caption(app, name, None))).child(menu_button(app));
    }
    let is_idle = app.screens.game().is_some_and(Playing::is_past);
    let time = words::clock(save.map_or(0, |save| save.elapsed_ms));
    let clock =
        el("span").class("clock").role("timer").label(words::TIME).flag("hidden", is_idle || !app.settings.clock);
    let is_paused = playing.is_some_and(Playing::is_paused);
    let pause = icon_button(words::PAUSE, if is_paused { icons::PLAY } else { icons::PAUSE })
        .flag("hidden", is_idle)
        .state("aria-pressed", is_paused)
        .state("aria-disabled", playing.is_some_and(Playing::is_won));
    header
        .child(caption(app, name, Some(clock.text(time))))
        .child(pause.on(Control::Pause))
        .child(
            icon_button(words::NEW_GAME, icons::PLUS)
                .flag("hidden", !app.offers(Features::NEW_GAME))
                .on(Request::NewGame),
        )
        .child(menu_button(app))
}

fn menu_button(app: &App) -> Element {
    icon_button(words::MENU, icons::MENU).flag("hidden", !app.offers(Features::MENU)).on(Request::Menu)
}

/// The part of the header that is only read, and that a notice may cover.
fn caption(app: &App, name: Element, clock: Option<Element>) -> Element {
    el("div").class("caption").child(name).children(clock).child(notice(app, false))
}

fn name(app: &App, name: Message, with_size: bool, detail: Option<Message>) -> Element {
    let detail = if app.unsaved().is_empty() { detail } else { Some(words::NOT_BEING_SAVED) };
    let mut line = el("div").words("data-key", name.clone()).child(el("b").text(name));
    if with_size {
        line = line.space().text(words::size(app.screens.shape()));
    }
    el("div").class("name").child(line).child(el("small").role("status").optional_text(detail))
}
