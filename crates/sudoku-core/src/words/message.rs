use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::content::Content;
use super::language::{English, Language};
use crate::Date;

/// Something to say, in no language yet. It displays in English, and is cheap to clone.
///
/// No string converts into one, so text can bypass the catalogue only through [`Message::verbatim`].
#[derive(Clone)]
pub struct Message(Shared);

#[derive(Clone)]
enum Shared {
    Static(&'static Content),
    Counted(Arc<Content>),
}

impl Message {
    pub(super) const fn fixed(content: &'static Content) -> Self {
        Self(Shared::Static(content))
    }

    pub(super) fn new(content: Content) -> Self {
        Self(Shared::Counted(Arc::new(content)))
    }

    pub(super) fn with_values(number: u16, english: &'static str, values: &[(&'static str, Self)]) -> Self {
        let values = values.iter().map(|(name, value)| (Cow::Borrowed(*name), value.clone())).collect();
        Self::new(Content::Entry { number, english: english.into(), values })
    }

    /// Text that is the same in every language, such as a digit's symbol, a file's title or a keyword to select on.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::new(Content::Verbatim(text.into()))
    }

    /// The items in turn, with `separator` between each and the next.
    pub fn list(separator: Self, items: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Content::List { separator, items: items.into_iter().collect() })
    }

    /// The words for it in `language`.
    pub fn text(&self, language: &dyn Language) -> String {
        self.content().written(language).into_text()
    }

    /// An explanation's argument, and then its conclusion, which a screen may stress. Together they say the same as it.
    pub fn split_at_conclusion(&self) -> (Self, Self) {
        (Self::new(Content::Argument(self.clone())), Self::new(Content::Conclusion(self.clone())))
    }

    pub(super) fn content(&self) -> &Content {
        match &self.0 {
            Shared::Static(content) => content,
            Shared::Counted(content) => content,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(&English))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.content().fmt(f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.content(), other.content()) || self.content() == other.content()
    }
}

impl Eq for Message {}

#[cfg(feature = "serde")]
impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.content().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Message {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Content::deserialize(deserializer).map(Self::new)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self::new(Content::Number(number as u64))
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize);

impl From<Date> for Message {
    fn from(date: Date) -> Self {
        Self::new(Content::Date(date))
    }
}

/// The keyword `true` or `false`, for a message to select on.
impl From<bool> for Message {
    fn from(choice: bool) -> Self {
        Self::verbatim(choice.to_string())
    }
}
