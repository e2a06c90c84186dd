//! What the play screen shows, as plain data.

mod controls;
mod header;
mod panels;
mod readout;

pub use controls::mode_name;

use sudoku_protocol::view::{Element, el, primary_button};
use sudoku_protocol::{Control, words};

use crate::app::{App, Playing};

/// The whole screen. The canvas, the ARIA grid and the dialog keep their places, so their elements last.
pub fn view(app: &App) -> Element {
    let screen = el("div").class("screen").child(header::header(app)).child(board(app)).child(side(app));
    let frame = el("div")
        .class("frame")
        .attr("tabindex", "-1")
        .attr("data-theme", app.settings.theme.id())
        .attr("data-pad", controls::pad_size(app))
        .flag("data-left-handed", app.settings.left_handed)
        .flag("data-coordinates", app.settings.coordinates)
        .flag("data-sound", app.settings.sound)
        .flag("data-vibration", app.settings.vibration)
        .flag("data-busy", app.is_busy())
        .child(screen)
        .child(panels::dialog(app));
    if app.screens.rules().is_some() { frame.flag("data-variant", true) } else { frame }
}

/// A panel takes the place of the controls, unless it is about a move for the player to make.
fn side(app: &App) -> Element {
    let (interruption, stage) = (panels::interruption(app), app.screens.stage());
    let playing = app.screens.playing();
    let has_controls = interruption.is_none() && !playing.is_some_and(Playing::is_won);
    let panel = interruption.or_else(|| Some(stage?.panel.clone())).or_else(|| panels::won(app, playing?));
    let companion_card = || playing?.companion.as_ref()?.card.clone();
    el("div")
        .class("side")
        .child(el("div").class("cards").children(panel.or_else(companion_card)))
        .children(app.screens.play().filter(|_| has_controls).map(|play| controls::controls(app, play)))
}

/// The place for a few words that fade. It lies over words, never over a control, and a tap puts it away.
fn notice(app: &App, is_in_sheet: bool) -> Element {
    let notice = app.notice.as_ref().filter(|_| app.screens.sheet().is_some() == is_in_sheet);
    el("div").class("notice").optional_text(notice.map(|notice| notice.text.clone())).on(Control::DismissNotice)
}

fn board(app: &App) -> Element {
    let layout = app.layout();
    let zoom = match (app.can_zoom(), layout.size > layout.view) {
        (false, _) => "never",
        (true, false) => "whole",
        (true, true) => "zoomed",
    };
    let playing = app.screens.playing();
    let cover = playing.and_then(cover);
    let grid = el("div")
        .class("grid")
        .role("grid")
        .label(words::BOARD)
        .state("aria-multiselectable", true)
        .flag("hidden", cover.is_some() || app.screens.activity().is_none());
    el("div")
        .class("board")
        .attr("data-zoom", zoom)
        .flag("data-solved", cover.is_none() && playing.is_some_and(Playing::is_won))
        .child(el("canvas").state("aria-hidden", true))
        .child(grid)
        .children(cover)
}

fn cover(playing: &Playing) -> Option<Element> {
    let cover = el("div").class("cover");
    if playing.is_paused() {
        return Some(cover.child(el("h2").text(words::PAUSED)).child(primary_button(words::RESUME).on(Control::Pause)));
    }
    // It is blank until the worker answers, so that the old board does not flash by.
    playing.companion.as_ref().map_or(Some(cover), |companion| companion.cover.clone()).filter(|_| playing.is_past())
}
