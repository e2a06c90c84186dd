//! What the controls show, as plain data.

mod controls;
mod header;
mod panels;

pub use crate::text::play::cell as cell_name;

use crate::app::App;
use crate::protocol::{Control, Node, el};
use crate::text::play as text;
use crate::widget::primary_button;

/// The whole screen. The canvas, the ARIA grid and the dialog keep their places, so their elements last.
pub fn view(app: &App) -> Node {
    let notice = app.notice.as_deref().unwrap_or_default();
    let screen = el("div", "screen")
        .child(header::header(app))
        .child(board(app))
        .child(el("div", "side").child(panels::panel(app).unwrap_or_else(|| controls::controls(app))))
        .child(el("div", "notice").text(if app.sheet.is_some() { "" } else { notice }));
    el("div", "frame")
        .attr("tabindex", "-1")
        .attr("data-theme", app.settings.theme)
        .attr("data-pad", controls::pad_size(app))
        .flag("data-left-handed", app.settings.left_handed)
        .flag("data-busy", app.is_busy())
        .child(screen)
        .child(panels::dialog(app))
}

fn board(app: &App) -> Node {
    let layout = app.layout();
    let zoom = match (app.can_zoom(), layout.size > layout.view) {
        (false, _) => "never",
        (true, false) => "whole",
        (true, true) => "zoomed",
    };
    let grid =
        el("div", "grid").attr("role", "grid").attr("aria-label", text::BOARD).attr("aria-multiselectable", "true");
    let shows_game = app.draft.is_none() && app.title().is_none();
    let board = el("div", "board")
        .attr("data-zoom", zoom)
        .flag("data-solved", shows_game && app.game.as_ref().is_some_and(|play| play.solved))
        .child(el("canvas", "").attr("aria-hidden", "true"))
        .child(grid.flag("hidden", app.is_hidden() || app.play().is_none()));
    if !app.is_hidden() {
        return board;
    }
    let resume = primary_button(text::RESUME).on(Control::Pause);
    board.child(el("div", "cover").child(el("h2", "").text(text::PAUSED)).child(resume))
}
