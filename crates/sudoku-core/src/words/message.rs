use std::borrow::Cow;
use std::fmt;

use super::language::{English, Language};
use super::pattern;
use crate::Date;

/// Something to say, in no language yet. It displays in English.
///
/// No string converts into one, so text can bypass the catalogue only through [`Message::verbatim`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Message(pub(super) Content);

pub(super) type Values = [(Cow<'static, str>, Message)];

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Content {
    /// It carries its English, so a program holds only the messages that it uses and can still write any that it is
    /// sent.
    Entry {
        id: Cow<'static, str>,
        english: Cow<'static, str>,
        values: Vec<(Cow<'static, str>, Message)>,
    },
    Verbatim(String),
    Number(u64),
    Date(Date),
    List {
        separator: Box<Message>,
        items: Vec<Message>,
    },
}

impl Message {
    pub(super) const fn fixed(id: &'static str, english: &'static str) -> Self {
        Self(Content::Entry { id: Cow::Borrowed(id), english: Cow::Borrowed(english), values: Vec::new() })
    }

    pub(super) fn with_values<const N: usize>(
        id: &'static str,
        english: &'static str,
        values: [(&'static str, Self); N],
    ) -> Self {
        let values = values.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self(Content::Entry { id: id.into(), english: english.into(), values })
    }

    /// Text that is the same in every language, such as a digit's symbol, a file's title or a keyword to select on.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Content::Verbatim(text.into()))
    }

    /// The items in turn, with `separator` between each and the next.
    pub fn list(separator: Self, items: impl IntoIterator<Item = Self>) -> Self {
        Self(Content::List { separator: Box::new(separator), items: items.into_iter().collect() })
    }

    /// The words for it in `language`.
    pub fn text(&self, language: &dyn Language) -> String {
        let mut text = String::new();
        self.write(language, &mut text);
        text
    }

    pub(super) fn write(&self, language: &dyn Language, out: &mut String) {
        match &self.0 {
            Content::Entry { id, english, values } => {
                pattern::write(&language.pattern(id, english), values, language, out);
            }
            Content::Verbatim(text) => out.push_str(text),
            Content::Number(number) => out.push_str(&number.to_string()),
            Content::Date(date) => out.push_str(&date.to_string()),
            Content::List { separator, items } => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        separator.write(language, out);
                    }
                    item.write(language, out);
                }
            }
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(&English))
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self(Content::Number(number as u64))
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize);

impl From<Date> for Message {
    fn from(date: Date) -> Self {
        Self(Content::Date(date))
    }
}

/// The keyword `true` or `false`, for a message to select on.
impl From<bool> for Message {
    fn from(choice: bool) -> Self {
        Self::verbatim(choice.to_string())
    }
}
