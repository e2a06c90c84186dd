//! The parts that sheets are made of. `www/styles/screens/sheets.css` styles them.

use crate::protocol::{Command, Link, Node, el};
use crate::text::{menus as text, play::CLOSE};
use crate::widget::{icon, icon_button, icons};

pub const BACK: &str = "M14.5 5.5 8 12l6.5 6.5";

/// A dialog. Its body scrolls; its `actions`, if any, stay at the bottom.
pub fn sheet(title: &str, back: Option<Link>, body: Vec<Node>, actions: Vec<Node>) -> Command {
    let head = (el("div", "sheet-head").children(back.map(|link| icon_button(text::BACK, BACK).on(link))))
        .child(el("h2", "").attr("tabindex", "-1").flag("data-focus", true).text(title))
        .child(icon_button(CLOSE, icons::CLOSE).on(Command::Close));
    let body =
        el("div", "sheet-body").attr("tabindex", "0").attr("role", "group").attr("aria-label", title).children(body);
    let actions = (!actions.is_empty()).then(|| el("div", "actions").children(actions));
    Command::Sheet(title.into(), el("div", "sheet").attr("data-key", title).child(head).child(body).children(actions))
}

pub fn heading(text: &str) -> Node {
    el("h3", "").text(text)
}

/// Secondary text.
pub fn remark(text: &str) -> Node {
    el("p", "remark").text(text)
}

/// A wide button with a name and a line about it.
pub fn row(name: &str, detail: &str) -> Node {
    el("button", "row").child(el("b", "").text(name)).text(" ").child(el("span", "").text(detail))
}

pub fn rows(rows: Vec<Node>) -> Node {
    el("div", "rows").children(rows)
}

pub fn tile(name: &str, path: &str) -> Node {
    el("button", "tile").child(icon(path)).text(name)
}

/// Radio buttons, as chips. `options` are values and their names; choosing one follows `changed`.
pub fn choice(legend: &str, name: &str, options: &[(&str, &str)], chosen: &str, changed: &Link) -> Node {
    let chips = options.iter().map(|&(value, label)| {
        let radio = el("input", "").attr("type", "radio").attr("name", name).attr("value", value);
        el("label", "")
            .child(radio.flag("checked", value == chosen).on(changed.clone()))
            .child(el("span", "").text(label))
    });
    el("fieldset", "choice").child(el("legend", "").text(legend)).child(el("div", "").children(chips))
}

/// A switch. Its field is `on` when it is on, and absent otherwise.
pub fn toggle(label: &str, name: &str, on: bool, changed: &Link) -> Node {
    let input = el("input", "").attr("type", "checkbox").attr("role", "switch").attr("name", name);
    el("label", "toggle").text(label).child(input.flag("checked", on).on(changed.clone()))
}

/// A whole number from `min` to `max`.
pub fn number_field(label: &str, name: &str, value: &str, (min, max): (usize, usize), changed: &Link) -> Node {
    let input = el("input", "").attr("type", "number").attr("inputmode", "numeric").attr("name", name);
    let input = input.attr("min", &min.to_string()).attr("max", &max.to_string()).attr("value", value);
    el("label", "field").text(label).child(input.on(changed.clone()))
}

/// A row of large figures, each with its name.
pub fn figures(pairs: &[(&str, &str)]) -> Node {
    let figure = |&(name, value)| el("div", "").child(el("dt", "").text(name)).child(el("dd", "").text(value));
    el("dl", "figures").children(pairs.iter().map(figure))
}
