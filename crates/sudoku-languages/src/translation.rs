//! One language, ready to write messages in.

use std::borrow::Cow;
use std::collections::BTreeMap;

use sudoku_core::words::{Language, fluent};

use crate::FILES;
use crate::plurals::Plurals;

pub struct Translation {
    /// By id. A message that is missing is written in English.
    pub(crate) patterns: BTreeMap<String, String>,
    pub(crate) plurals: Plurals,
}

impl Translation {
    /// The language with this `code`, from the text of its Fluent file.
    pub fn new(code: &str, source: &str) -> Result<Self, String> {
        let patterns = fluent::compile(source)?.into_iter().map(|(id, pattern)| (id, pattern.text)).collect();
        Ok(Self { patterns, plurals: Plurals::of(code).ok_or(format!("“{code}” is not the code of a language"))? })
    }

    /// The language of a tag such as `pt` or `pt-BR`, if there is one. English has no patterns of its own.
    pub fn find(tag: &str) -> Option<Self> {
        let wanted = tag.split(['-', '_', '.']).next()?;
        let (code, source) = [("en", "")].iter().chain(FILES).find(|(code, _)| code.eq_ignore_ascii_case(wanted))?;
        Self::new(code, source).ok()
    }

    pub fn get(&self, id: &str) -> Option<&str> {
        self.patterns.get(id).map(String::as_str)
    }
}

impl Language for Translation {
    fn pattern<'a>(&'a self, id: &str, english: &'a str) -> Cow<'a, str> {
        self.get(id).unwrap_or(english).into()
    }

    fn plural_category(&self, number: u64) -> Cow<'static, str> {
        self.plurals.category(number).into()
    }

    fn capital(&self, letter: char) -> String {
        letter.to_uppercase().collect()
    }
}
