//! Passing a puzzle on: as a link, as a daily result, or on paper.

pub mod links;
mod pages;
pub mod print;
mod qr;
pub mod result;
pub mod worksheet;

use serde::{Deserialize, Serialize};
use sudoku_paper::Code;
use sudoku_protocol::view::{Element, button, el, primary_button};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Request, Service};

use crate::solver::{Subject, View};
use crate::ui::{choice, remark, sheet};
use crate::worker::{Context, JobResult};
use links::{address, address_of_puzzle, position};

const WHAT_FIELD: &str = "shared";
const PUZZLE: &str = "puzzle";
const POSITION: &str = "position";

#[derive(Serialize, Deserialize)]
pub enum Route {
    Open,
}

pub async fn show(cx: &Context, Route::Open: Route) -> JobResult {
    let save = cx.game()?;
    let position = position(save);
    let wants_position = cx.field(WHAT_FIELD) == Some(POSITION);
    let mut body = Vec::new();
    if position.is_some() {
        let options = [(PUZZLE, words::SHARE_PUZZLE), (POSITION, words::SHARE_POSITION)];
        let chosen = if wants_position { POSITION } else { PUZZLE };
        body.push(choice(words::SHARE_WHAT, WHAT_FIELD, options, chosen, &Route::Open.into()));
    }
    let (url, how_to_scan) = match position.filter(|_| wants_position) {
        Some(game) => (address(cx, &game), words::SHARE_SCAN_POSITION),
        None => (address_of_puzzle(cx, save), words::SHARE_SCAN_PUZZLE),
    };
    let code = Code::new(&url).as_ref().map(qr::element);
    let caption = remark(if code.is_some() { how_to_scan } else { words::SHARE_TOO_LONG }).role("status");
    body.push(el("div").class("scan").children(code).child(caption));
    body.push(selectable(words::SHARE_LINK, Message::verbatim(&url), 3));

    let invitation = words::ShareInvitation { name: words::game_name(save) };
    let actions = vec![
        primary_button(words::SHARE_SEND).on(Service::Share { text: invitation.into(), url: url.clone() }),
        button(words::SHARE_COPY_LINK).on(Service::Copy(Message::verbatim(url))),
        button(words::EXPORT).on(Subject { save: save.clone(), place: None }.route(View::Export)),
    ];
    Ok(vec![sheet(words::SHARE, Some(Request::Menu), body, actions)])
}

/// Text that can be copied by hand where the clipboard is forbidden.
pub fn selectable(label: Message, text: Message, rows: u8) -> Element {
    el("textarea")
        .class("shared")
        .flag("readonly", true)
        .attr("rows", &rows.to_string())
        .label(label)
        .words("value", text)
}
