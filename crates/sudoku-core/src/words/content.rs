//! What a message can be, and how each kind is written.

use std::borrow::Cow;
use std::mem;

use super::{Language, Message, catalogue, pattern};
use crate::Date;

pub(super) type Values = [(Cow<'static, str>, Message)];

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Content {
    /// An entry of the catalogue. It carries its English, so a program holds only the entries that it uses and can
    /// still write any that it is sent.
    Entry {
        number: u16,
        english: Cow<'static, str>,
        values: Vec<(Cow<'static, str>, Message)>,
    },
    Verbatim(String),
    Number(u64),
    Date(Date),
    List {
        separator: Message,
        items: Vec<Message>,
    },
    /// What a message says before its conclusion.
    Argument(Message),
    Conclusion(Message),
}

/// Words, as they are being written.
#[derive(Default)]
pub(super) struct Written {
    argument: String,
    /// What follows the last mark of a conclusion, or everything if there is none.
    conclusion: String,
    /// The grammatical form that the nearest `FORM` around this place asks for.
    pub form: String,
}

impl Written {
    pub fn push(&mut self, text: &str) {
        self.conclusion.push_str(text);
    }

    pub fn start_conclusion(&mut self) {
        self.argument.push_str(&mem::take(&mut self.conclusion));
    }

    pub fn into_text(self) -> String {
        if self.argument.is_empty() { self.conclusion } else { self.argument + &self.conclusion }
    }
}

impl Content {
    pub const fn without_values(number: u16, english: &'static str) -> Self {
        Self::Entry { number, english: Cow::Borrowed(english), values: Vec::new() }
    }

    pub fn written(&self, language: &dyn Language) -> Written {
        let mut written = Written::default();
        self.write(language, &mut written);
        written
    }

    pub fn write(&self, language: &dyn Language, out: &mut Written) {
        match self {
            Self::Entry { number, english, values } => {
                pattern::write(&language.pattern(&id(*number), english), values, language, out);
            }
            Self::Verbatim(text) => out.push(text),
            Self::Number(number) => out.push(&number.to_string()),
            Self::Date(date) => out.push(&date.to_string()),
            Self::List { separator, items } => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        separator.content().write(language, out);
                    }
                    item.content().write(language, out);
                }
            }
            Self::Argument(whole) => out.push(&whole.content().written(language).argument),
            Self::Conclusion(whole) => out.push(&whole.content().written(language).conclusion),
        }
    }
}

/// What a [`Language`] knows a message by.
fn id(number: u16) -> Cow<'static, str> {
    if cfg!(feature = "numbered-messages") {
        return u64::from(number).to_string().into();
    }
    catalogue::ENTRIES.get(usize::from(number)).map_or("", |&(id, _)| id).into()
}
