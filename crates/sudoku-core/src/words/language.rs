use std::borrow::Cow;

use crate::Date;

/// What writing a [`Message`](super::Message) needs to know of a language. Each default gives plain English.
pub trait Language {
    /// The pattern for the message with this id, given its English one. In a pattern, whatever is outside braces is
    /// text for the reader.
    fn pattern<'a>(&'a self, id: &str, english: &'a str) -> Cow<'a, str> {
        let _ = id;
        english.into()
    }

    /// The plural category of `number`, as Unicode names them: `one`, `few`, `other` and so on.
    fn plural_category(&self, number: u64) -> Cow<'static, str> {
        if number == 1 { "one" } else { "other" }.into()
    }

    /// The capital for a letter that starts a sentence.
    fn capital(&self, letter: char) -> String {
        letter.to_ascii_uppercase().into()
    }

    /// A number that may be large enough for its figures to be grouped.
    fn number(&self, number: u64) -> String {
        number.to_string()
    }

    /// A date, or the parts of it that `options` name as they do for `Intl.DateTimeFormat`: `("month", "long")`.
    fn date(&self, date: Date, options: &[(&str, &str)]) -> String {
        let _ = options;
        date.to_string()
    }
}

pub(super) struct English;

impl Language for English {}
