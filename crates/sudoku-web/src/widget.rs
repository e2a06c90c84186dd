//! The small parts that the play screen and the engine's screens share.

use crate::protocol::{Node, el};

/// Outlines on a 24×24 grid.
pub mod icons {
    pub const PAUSE: &str = "M9 6v12M15 6v12";
    pub const PLAY: &str = "M8 5.5v13l11-6.5z";
    pub const PLUS: &str = "M12 5v14M5 12h14";
    pub const MENU: &str = "M5 7h14M5 12h14M5 17h14";
    pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
    pub const UNDO: &str = "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H11";
    pub const REDO: &str = "M15 5l4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13";
    pub const NOTES: &str = "M5 6h2m4 0h2m4 0h2M5 12h2m4 0h2m4 0h2M5 18h2m4 0h2";
    pub const CHECK: &str = "M5 13l4.5 4.5L19 7";
    pub const HINT: &str = "M9.5 17v-2.2a6 6 0 1 1 5 0V17zM10 20.5h4";
    pub const ERASE: &str = "M9 6h11v12H9l-6-6zM12 9.5l5 5m0-5-5 5";
    pub const ZOOM_IN: &str = "M15.5 15.5A6.5 6.5 0 1 0 15.4 15.6L20 20M8 11h6M11 8v6";
    pub const ZOOM_OUT: &str = "M15.5 15.5A6.5 6.5 0 1 0 15.4 15.6L20 20M8 11h6";
}

pub fn icon(path: &str) -> Node {
    drawing("icon", "0 0 24 24", path)
}

/// One decorative path.
pub fn drawing(class: &str, view_box: &str, path: &str) -> Node {
    el("svg", class).attr("viewBox", view_box).attr("aria-hidden", "true").child(el("path", "").attr("d", path))
}

pub fn icon_button(name: &str, path: &str) -> Node {
    el("button", "icon-button").attr("aria-label", name).attr("title", name).child(icon(path))
}

pub fn button(name: &str) -> Node {
    el("button", "button").text(name)
}

/// The button that a screen expects to be pressed. It takes the focus when the screen opens.
pub fn primary_button(name: &str) -> Node {
    el("button", "button primary").flag("data-focus", true).text(name)
}

/// The card that takes the pad's place: `body` scrolls if it must, and `actions` stay in reach.
pub fn panel(heading: &str, body: Vec<Node>, actions: Vec<Node>) -> Node {
    let body =
        el("div", "panel-body").attr("tabindex", "0").attr("role", "group").attr("aria-label", heading).children(body);
    el("div", "panel").child(el("h2", "").text(heading)).child(body).child(el("div", "actions").children(actions))
}

pub fn paragraph(text: &str) -> Node {
    el("p", "").text(text)
}
