//! The tools, the mode switch and the pad.

use sudoku_core::{Digit, Shape};

use crate::app::{App, Play};
use crate::protocol::{Control, Mode, Node, el};
use crate::scene::{Ink, MOTIFS, UNIT, note_place};
use crate::text::play as text;
use crate::widget::{drawing, icon, icon_button, icons};

/// How much room the pad needs. It goes by the board's size alone, so the board stays put when the mode changes.
pub fn pad_size(app: &App) -> &'static str {
    match app.shape().side() {
        ..=11 => "small",
        12..=17 => "large",
        _ => "scrolling",
    }
}

pub fn controls(app: &App) -> Node {
    let controls = el("div", "controls").flag("inert", app.is_hidden());
    let Some(play) = app.play() else { return controls };
    let controls = match &app.draft {
        Some(draft) => controls.child(el("div", "draft-status").children(draft.status.clone())),
        None => controls.child(tools(play)).child(modes(app, play)),
    };
    // Out of sight and out of the tab order: they are for screen readers on touch screens, where there are no keys.
    let houses = play.shape().houses_of(play.cursor).zip(text::READ_HOUSE).zip(0..);
    let readers =
        houses.map(|((_, name), kind)| el("button", "").attr("tabindex", "-1").text(name).on(Control::ReadHouse(kind)));
    controls.child(pad(app, play)).child(el("div", "spoken").children(readers))
}

fn tools(play: &Play) -> Node {
    let tool = |name, path, control: Control| el("button", "").child(icon(path)).text(name).on(control);
    let game = &play.save.game;
    el("div", "tools")
        .child(tool(text::UNDO, icons::UNDO, Control::Undo).flag("data-idle", game.move_count() == 0))
        .child(tool(text::REDO, icons::REDO, Control::Redo).flag("data-idle", !game.can_redo()))
        .child(tool(text::AUTO_NOTES, icons::NOTES, Control::AutoNotes).state("aria-pressed", play.save.auto_notes))
        .child(tool(text::CHECK, icons::CHECK, Control::Check))
        .child(tool(text::HINT, icons::HINT, Control::Hint))
}

fn modes(app: &App, play: &Play) -> Node {
    let mut switch = el("div", "switch").attr("role", "group").attr("aria-label", text::MODES);
    for mode in Mode::ALL {
        let choice = el("button", "").text(text::mode_name(mode)).state("aria-pressed", mode == play.mode);
        switch = switch.child(choice.on(Control::Mode(mode)));
    }
    with_zoom(app, el("div", "modes").child(switch))
}

/// Adds the zoom buttons to `row`, if the board needs them.
pub fn with_zoom(app: &App, row: Node) -> Node {
    if !app.can_zoom() {
        return row;
    }
    row.child(icon_button(text::ZOOM_OUT, icons::ZOOM_OUT).on(Control::ZoomOut))
        .child(icon_button(text::ZOOM_IN, icons::ZOOM_IN).on(Control::ZoomIn))
}

fn pad(app: &App, play: &Play) -> Node {
    let count = usize::from(play.largest_key(play.mode));
    let across = if count <= 11 { (count + 2) / 2 } else { (count + 3) / 3 };
    let square = (count - 1).isqrt() + 1;
    let mut pad = el("div", "pad")
        .attr("role", "group")
        .attr("aria-label", text::PAD)
        .attr("data-mode", text::mode_name(play.mode))
        .attr("style", &format!("--across:{across};--square:{square};--spare:{}", square - count % square));
    let mut placed = [0; Shape::MAX_SIDE];
    play.save.game.values().filled().for_each(|(_, digit)| placed[digit.index()] += 1);
    for digit in (1..=count as u8).filter_map(Digit::new) {
        pad = pad.child(armed(app, play, key(app, play, digit, placed[digit.index()]), digit.get()));
    }
    pad.child(armed(app, play, el("button", "key erase").attr("aria-label", text::ERASE).child(icon(icons::ERASE)), 0))
}

fn armed(app: &App, play: &Play, key: Node, value: u8) -> Node {
    let key = key.on(Control::Pad(value));
    if app.settings.digit_first { key.state("aria-pressed", play.armed == Some(value)) } else { key }
}

/// A key looks like what it writes: a digit, a note in its place, or a colour with its pattern.
fn key(app: &App, play: &Play, digit: Digit, placed: usize) -> Node {
    let (shape, index) = (play.shape(), digit.index());
    let (symbol, description) = (app.settings.symbols(shape).text(digit), format!("key-{index}"));
    let key = el("button", "key").attr("aria-label", &symbol).attr("aria-describedby", &description);
    if play.mode == Mode::Colour {
        return (key.attr("style", &format!("background:var({})", Ink::Colour(index as u8).property())))
            .child(drawing("motif", "0 0 100 100", MOTIFS[index]))
            .child(el("span", "").text(&symbol))
            .child(el("span", "spoken").attr("id", &description).text(text::COLOURS[index]));
    }
    let (x, y, _) = note_place(shape, index);
    let left = shape.side().saturating_sub(placed);
    let count = el("small", "").attr("id", &description).text(&left.to_string());
    key.flag("data-done", left == 0)
        .attr("style", &format!("--x:{};--y:{}", x - UNIT / 2, y - UNIT / 2))
        .child(el("span", "").text(&symbol))
        .child(count.child(el("span", "spoken").text(text::LEFT)))
}
