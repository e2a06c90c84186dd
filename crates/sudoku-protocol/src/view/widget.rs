//! The small parts that the play screen and the worker's screens share.

use super::{Element, el};
use crate::words::Message;

pub fn icon(path: &str) -> Element {
    drawing("icon", "0 0 24 24", path)
}

/// One decorative path.
pub fn drawing(class: &str, view_box: &str, path: &str) -> Element {
    el("svg").class(class).attr("viewBox", view_box).state("aria-hidden", true).child(el("path").attr("d", path))
}

pub fn icon_button(name: Message, path: &str) -> Element {
    el("button").class("icon-button").label(name.clone()).words("title", name).child(icon(path))
}

pub fn button(name: Message) -> Element {
    el("button").class("button").text(name)
}

/// The button that a screen expects to be pressed. It takes the focus when the screen opens.
pub fn primary_button(name: Message) -> Element {
    el("button").class("button primary").flag("data-focus", true).text(name)
}

/// The card that takes the pad's place: `body` scrolls if it must, and `actions` stay in reach.
pub fn panel(heading: Message, body: Vec<Element>, actions: Vec<Element>) -> Element {
    el("div")
        .class("panel")
        .child(el("h2").text(heading.clone()))
        .child(panel_body(heading, body))
        .child(el("div").class("actions").children(actions))
}

pub fn panel_body(label: Message, body: Vec<Element>) -> Element {
    el("div").class("panel-body").attr("tabindex", "0").role("group").label(label).children(body)
}

pub fn paragraph(text: impl Into<Message>) -> Element {
    el("p").text(text)
}
