//! The messages of `locales/en`. They are public for the game's own crates, and may change in any release.
//!
//! The build script writes an item for each:
//!
//! | In the catalogue | In Rust |
//! |---|---|
//! | `level-easy = Easy` | the constant `LEVEL_EASY` |
//! | `cell = row { $row }, column { $column }` | `Cell { row: 1, column: 3 }`, which converts into a [`Message`] |
//! | the attribute `.gist` of `lesson-aic` | the constant `LESSON_AIC_GIST`, with the id `lesson-aic.gist` |
//!
//! A value is a number, a date, another message or [`Message::verbatim`] text. A selector matches a number exactly or
//! by its plural category, and text exactly; a `bool` is the text `true` or `false`. A message that another refers to
//! sees that one's values. The functions are `NUMBER($count)`, which groups figures, `DATETIME($date, month: "long")`
//! with the options of `Intl.DateTimeFormat`, `CAPITAL(…)`, which makes the first letter a capital, and
//! `CONCLUSION()`, which marks where the part of a hint starts that the game stresses. `FORM($house, "dative")`
//! lets the phrases within a value select on `$form`. A message whose id starts with `part-` is only for others to refer to.

#![allow(missing_docs)]

use super::Message;
use super::content::Content;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The message with this id, if it takes no values and is of a family that `build/main.rs` lists, such as
/// `technique-ID`. It links all of those into the program, so the page does not call it. Without the `variants` feature
/// it knows nothing of `variant-*.ftl`.
pub fn find(id: &str) -> Option<Message> {
    let index = FINDABLE.binary_search_by_key(&id, |&(id, _)| id).ok()?;
    Some(FINDABLE[index].1.clone())
}
