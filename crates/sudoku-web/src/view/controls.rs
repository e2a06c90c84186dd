//! The tools, the mode switch and the pad.

use sudoku_core::{Digit, Shape};
use sudoku_draw::{Ink, MOTIFS, NotePlace, UNIT};
use sudoku_protocol::view::{Element, drawing, el, icon, icon_button, icons};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Control, Features, HouseToRead, Mode, PadKey};

use super::readout::readout;
use crate::app::{Activity, App, Play};
use crate::speech;

pub const fn mode_name(mode: Mode) -> Message {
    match mode {
        Mode::Digit => words::MODE_DIGIT,
        Mode::Corner => words::MODE_CORNER,
        Mode::Centre => words::MODE_CENTRE,
        Mode::Colour => words::MODE_COLOUR,
    }
}

/// The mode's name in the style sheet.
const fn mode_id(mode: Mode) -> &'static str {
    match mode {
        Mode::Digit => "digit",
        Mode::Corner => "corner",
        Mode::Centre => "centre",
        Mode::Colour => "colour",
    }
}

/// How much room the pad needs. It goes by the board's size alone, so the board stays put when the mode changes.
pub fn pad_size(app: &App) -> &'static str {
    match app.screens.shape().side() {
        ..=11 => "small",
        12..=17 => "large",
        _ => "scrolling",
    }
}

pub fn controls(app: &App, play: &Play) -> Element {
    // The setter's panel has a pad of its own.
    if app.screens.has_workbench() {
        return house_readers(play);
    }
    let has_card = app.screens.stage().is_some();
    let controls = el("div").class("controls").flag("data-with-card", has_card);
    let controls = match app.screens.activity() {
        Some(Activity::Playing(playing)) => {
            let switch = if app.offers_all_modes() && !has_card { mode_switch(play) } else { notes_switch(play) };
            let shortcut = playing.companion.as_ref().and_then(|companion| companion.shortcut.clone());
            let modes = with_zoom(app, el("div").class("modes").child(switch).children(shortcut));
            let mut controls = controls.flag("inert", playing.is_paused());
            if let Some(rules) = play.save.game.givens().rules().filter(|_| !has_card) {
                controls = controls.child(readout(app, play, rules));
            }
            controls.child(tools(app, play)).child(modes)
        }
        Some(Activity::Editing(editor)) => {
            controls.child(el("div").class("draft-status").children(editor.status.clone()))
        }
        _ => {
            let has_notes = app.screens.answering().is_some_and(|answering| answering.has_notes);
            controls.child(el("div").class("modes").flag("hidden", !has_notes).child(notes_switch(play)))
        }
    };
    controls.child(pad(app, play)).child(house_readers(play))
}

/// Out of sight and out of the tab order: they are for screen readers on touch screens, where there are no keys.
fn house_readers(play: &Play) -> Element {
    let reader = |name: Message, house| el("button").attr("tabindex", "-1").text(name).on(Control::Read(house));
    let readers = el("div")
        .class("spoken")
        .child(reader(words::READ_ROW, HouseToRead::Row))
        .child(reader(words::READ_COLUMN, HouseToRead::Column))
        .children(play.shape().has_boxes().then(|| reader(words::READ_BOX, HouseToRead::Box)));
    let Some(rules) = play.save.game.givens().rules() else { return readers };
    readers
        .children(speech::region_of(rules, play.cursor).map(|_| reader(words::READ_REGION, HouseToRead::Box)))
        .child(reader(words::READ_CLUES, HouseToRead::Clues))
}

fn tools(app: &App, play: &Play) -> Element {
    let tool = |name: Message, path, control: Control| {
        el("button").flag("hidden", !app.offers(Features::of_control(control))).child(icon(path)).text(name).on(control)
    };
    let game = &play.save.game;
    el("div")
        .class("tools")
        .child(tool(words::UNDO, icons::UNDO, Control::Undo).flag("data-idle", !play.can_undo()))
        .child(tool(words::REDO, icons::REDO, Control::Redo).flag("data-idle", !game.can_redo()))
        .child(tool(words::AUTO_NOTES, icons::NOTES, Control::AutoNotes).state("aria-pressed", play.save.auto_notes))
        .child(tool(words::CHECK, icons::CHECK, Control::Check))
        .child(tool(words::HINT, icons::HINT, Control::Hint))
}

fn notes_switch(play: &Play) -> Element {
    let is_on = play.mode != Mode::Digit;
    el("button")
        .class("notes-switch")
        .role("switch")
        .state("aria-checked", is_on)
        .child(icon(icons::PENCIL))
        .child(el("span").text(words::NOTES))
        .on(Control::Mode(if is_on { Mode::Digit } else { Mode::Corner }))
}

fn mode_switch(play: &Play) -> Element {
    let choice =
        |mode| el("button").text(mode_name(mode)).state("aria-pressed", mode == play.mode).on(Control::Mode(mode));
    el("div").class("switch").role("group").label(words::MODES).children(Mode::ALL.map(choice))
}

/// Adds the zoom buttons to `row`, if the board needs them.
pub fn with_zoom(app: &App, row: Element) -> Element {
    if !app.can_zoom() {
        return row;
    }
    row.child(icon_button(words::ZOOM_OUT, icons::ZOOM_OUT).on(Control::ZoomOut))
        .child(icon_button(words::ZOOM_IN, icons::ZOOM_IN).on(Control::ZoomIn))
}

fn pad(app: &App, play: &Play) -> Element {
    let count = usize::from(play.largest_key(play.mode));
    // The style sheet lays the keys out in two or three rows under the board, and in a square beside it.
    let is_editor = matches!(app.screens.activity(), Some(Activity::Editing(_)));
    let rows = if count < 12 { 2 } else { 3 };
    let (across, square) = ((count + 1 + usize::from(is_editor)).div_ceil(rows), (count - 1).isqrt() + 1);
    let spare = square - count % square;
    let mut placed = [0; Shape::MAX_SIDE];
    for (_, digit) in play.save.game.values().filled() {
        placed[digit.index()] += 1;
    }
    let pressable = |button: Element, key| {
        let button = button.on(Control::Pad(key));
        if app.arms_keys() { button.state("aria-pressed", play.armed == Some(key)) } else { button }
    };
    let digits = (1..=count as u8).filter_map(Digit::new);
    let erase = el("button").class("key erase").label(words::ERASE).child(icon(icons::ERASE));
    el("div")
        .class("pad")
        .role("group")
        .label(words::PAD)
        .attr("data-mode", mode_id(play.mode))
        .attr("style", &format!("--rows:{rows};--across:{across};--square:{square};--spare:{spare}"))
        .children(digits.map(|digit| pressable(key(app, play, digit, placed[digit.index()]), PadKey::Digit(digit))))
        .children(is_editor.then(|| el("button").class("key blank").text(words::BLANK).on(Control::Blank)))
        .child(pressable(erase, PadKey::Erase))
}

/// A key looks like what it writes: a digit, a note in its place, or a colour with its pattern.
fn key(app: &App, play: &Play, digit: Digit, placed: usize) -> Element {
    let (shape, index) = (play.shape(), digit.index());
    let symbols = app.settings.symbols(shape);
    let symbol = words::symbol(symbols, digit);
    let description = format!("key-{index}");
    let key = el("button").class("key").attr("aria-describedby", &description);
    // Hidden from the key's name, which is its symbol alone.
    let describing = |element: Element| element.attr("id", &description).attr("aria-hidden", "true");
    if play.mode == Mode::Colour {
        return key
            .attr("style", &format!("background:var({})", Ink::Colour(index as u8).property()))
            .child(drawing("motif", "0 0 100 100", MOTIFS[index]))
            .child(el("span").text(symbol))
            .child(describing(el("span").class("spoken")).optional_text(speech::colour_name(index)));
    }
    let (note, left) = (NotePlace::of(shape, symbols, digit), shape.side().saturating_sub(placed));
    let count = describing(el("small")).text(left).child(el("span").class("spoken").text(words::PAD_LEFT));
    key.flag("data-done", left == 0)
        .attr("style", &format!("--x:{};--y:{}", note.x - UNIT / 2, note.y - UNIT / 2))
        .child(el("span").text(symbol))
        .child(count)
}
