//! The player's choice of language. It has an entry of its own, which `www/editions.js` reads before there is a game.

use sudoku_protocol::store::{Entry, Fields};
use sudoku_protocol::view::Element;
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Change, Command, Request, Service};

use crate::ui::drop_down;
use crate::worker::Context;

/// Each one's own name, and its code.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const KEY: &str = "language";
const AUTO: &str = "auto";

pub async fn field(cx: &Context, changed: &Request) -> Element {
    let stored = cx.stored_text(KEY).await.and_then(|text| Fields::parse(&text).ok());
    let code = cx.field(KEY).or_else(|| stored.as_ref()?.get("code"));
    let chosen = code.filter(|code| LANGUAGES.iter().any(|(_, known)| known == code));
    let languages = LANGUAGES.iter().map(|&(name, code)| (code, Message::verbatim(name)));
    let options = [(AUTO, words::SETTINGS_LANGUAGE_AUTO)].into_iter().chain(languages);
    drop_down(words::SETTINGS_LANGUAGE, KEY, options, chosen.unwrap_or(AUTO), changed)
}

/// Keeps what the field says, and changes to it.
pub fn choose(cx: &Context) -> [Command; 2] {
    let code = cx.field(KEY).unwrap_or(AUTO);
    let change = match code {
        AUTO => Change::Remove { key: KEY.into() },
        _ => Change::Set(Entry::new(KEY, &Fields::default().text("code", code).into_text())),
    };
    [Command::Store(vec![change]), Service::UseLanguage(code.into()).into()]
}
