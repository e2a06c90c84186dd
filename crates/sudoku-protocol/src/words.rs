//! The message catalogue, and the phrases that both the page and the worker build from it.
//!
//! Every item but the functions comes from `crates/sudoku-core/locales/en`.

use sudoku_core::game::DecodeError;
pub use sudoku_core::words::catalogue::*;
pub use sudoku_core::words::{Language, Message};
use sudoku_core::{Date, Digit, Symbols};
pub use sudoku_draw::captions::*;

use crate::store::{Answer, Origin, Save};

/// How many characters of a wrong value an error repeats.
const LONGEST_EXCERPT: usize = 40;

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Message>) -> Message {
    Message::list(BETWEEN_SENTENCES, sentences)
}

/// A name or a phrase as a sentence, so that a screen reader pauses after it.
pub fn sentence(text: impl Into<Message>) -> Message {
    Sentence { text: text.into() }.into()
}

/// The start of a wrong value.
pub fn excerpt(text: &str) -> Message {
    Message::verbatim(text.chars().take(LONGEST_EXCERPT).collect::<String>())
}

pub fn symbol(symbols: Symbols, digit: Digit) -> Message {
    Message::verbatim(symbols.text(digit))
}

/// `04:12`, or `1:04:12` after an hour.
pub fn clock(ms: u64) -> Message {
    let seconds = ms / 1000;
    Message::verbatim(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}

/// Such as "Easy Killer 9×9".
pub fn game_name(save: &Save) -> Message {
    full_name(save.level, save.game.givens())
}

/// A stored day, counted from 1970. A damaged entry may hold one that no calendar has.
pub fn short_date(day: i32) -> Message {
    Date::from_day_number(day).map_or(DATE_UNKNOWN, |date| DateShort { date }.into())
}

/// What sets a game apart, beyond its level and size. A daily puzzle has its date, unless that is `today`.
pub fn game_detail(save: &Save, today: Option<i32>) -> Option<Message> {
    let Some(rules) = save.game.givens().rules() else { return classic_detail(save, today) };
    let title = save.title.as_ref().or(rules.setup().title.as_ref());
    let detail = match save.answer {
        _ if matches!(save.origin, Origin::Daily { .. }) => classic_detail(save, today),
        Answer::Several | Answer::None if save.rules_beyond_us().is_none() => classic_detail(save, today),
        _ => None,
    };
    Some(Message::list(
        BETWEEN_DETAILS,
        [title.map_or_else(|| rules_name(rules), Message::verbatim)].into_iter().chain(detail),
    ))
}

fn classic_detail(save: &Save, today: Option<i32>) -> Option<Message> {
    Some(match (&save.origin, &save.answer, &save.title) {
        (&Origin::Daily { day, .. }, ..) if today == Some(day) => GAME_DAILY,
        (&Origin::Daily { day, .. }, ..) => GameDailyOf { date: short_date(day) }.into(),
        (_, Answer::Several, _) => VERDICT_SEVERAL,
        (_, Answer::None, _) => VERDICT_NONE,
        (.., Some(title)) => Message::verbatim(title),
        (Origin::Practice, ..) => GAME_PRACTICE,
        _ if !save.game.shape().has_boxes() => GAME_LATIN_SQUARE,
        _ => return None,
    })
}

/// Why a save or a link cannot be read, as a clause.
pub fn damage(error: DecodeError) -> Message {
    if error == DecodeError::LaterVersion { DAMAGE_LATER_VERSION } else { DAMAGE_INCOMPLETE }
}
