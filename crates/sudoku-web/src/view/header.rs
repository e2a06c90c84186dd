use super::controls::with_zoom;
use crate::app::App;
use crate::protocol::{Command, Control, Link, Node, el};
use crate::store::Answer;
use crate::text::play as text;
use crate::widget::{icon_button, icons};

pub fn header(app: &App) -> Node {
    let header = el("div", "header");
    let menu = icon_button(text::MENU, icons::MENU).on(Link::Menu);
    if let Some(title) = app.title() {
        let close = icon_button(text::CLOSE, icons::CLOSE).on(Command::Close);
        return with_zoom(app, header.child(name(app, title, true, ""))).child(close);
    }
    if app.draft.is_some() {
        let leave = icon_button(text::BACK_TO_GAME, icons::CLOSE).on(Control::BackToGame);
        return with_zoom(app, header.child(name(app, text::SOLVER, true, ""))).child(menu).child(leave);
    }
    let save = app.game.as_ref().map(|play| &play.save);
    let level = save.and_then(|save| save.level).map_or(text::SUDOKU, text::level_name);
    // The size waits for the level, which would otherwise shove it aside.
    let is_graded = save.is_some_and(|save| save.answer != Answer::Unknown);
    let header = header.child(name(app, level, is_graded, save.map_or("", text::game_detail)));
    // A hint has taken the place of the usual zoom buttons.
    if app.stage.is_some() && app.can_zoom() {
        return with_zoom(app, header).child(menu);
    }
    let time = text::clock(save.map_or(0, |save| save.elapsed_ms));
    let clock = el("span", "clock").attr("role", "timer").attr("aria-label", text::TIME).text(&time);
    let pause = icon_button(text::PAUSE, if app.paused { icons::PLAY } else { icons::PAUSE });
    let solved = app.game.as_ref().is_some_and(|play| play.solved);
    header
        .child(clock.flag("hidden", !app.settings.clock))
        .child(pause.state("aria-pressed", app.paused).state("aria-disabled", solved).on(Control::Pause))
        .child(icon_button(text::NEW_GAME, icons::PLUS).on(Link::NewGame))
        .child(menu)
}

fn name(app: &App, name: &str, with_size: bool, detail: &str) -> Node {
    let detail = if app.unsaved().is_empty() { detail } else { text::NOT_SAVED };
    let mut line = el("div", "").attr("data-key", name).child(el("b", "").text(name));
    if with_size {
        line = line.text(" ").text(&text::size(app.shape()));
    }
    el("div", "name").child(line).child(el("small", "").attr("role", "status").text(detail))
}
