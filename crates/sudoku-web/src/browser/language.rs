//! The player's language, as `www/language.js` keeps it.

use std::borrow::Cow;

use sudoku_core::Date;
use sudoku_protocol::words::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type BrowserLanguage;

    #[wasm_bindgen(method, js_name = pattern)]
    fn own_pattern(this: &BrowserLanguage, number: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn plural(this: &BrowserLanguage, number: f64) -> String;
    #[wasm_bindgen(method, js_name = capital)]
    fn upper_case(this: &BrowserLanguage, letter: char) -> String;
    #[wasm_bindgen(method, js_name = number)]
    fn grouped(this: &BrowserLanguage, number: f64) -> String;
    #[wasm_bindgen(method, js_name = date)]
    fn written_date(this: &BrowserLanguage, day: i32, options: &str) -> String;
    /// From 1 for Monday.
    #[wasm_bindgen(method, js_name = firstWeekday)]
    pub fn first_weekday(this: &BrowserLanguage) -> u8;
}

impl Language for BrowserLanguage {
    fn pattern<'a>(&'a self, id: &str, english: &'a str) -> Cow<'a, str> {
        self.own_pattern(id).map_or(english.into(), Into::into)
    }

    fn plural_category(&self, number: u64) -> Cow<'static, str> {
        self.plural(number as f64).into()
    }

    fn capital(&self, letter: char) -> String {
        self.upper_case(letter)
    }

    fn number(&self, number: u64) -> String {
        self.grouped(number as f64)
    }

    fn date(&self, date: Date, options: &[(&str, &str)]) -> String {
        let query: String = options.iter().flat_map(|&(name, value)| [name, "=", value, "&"]).collect();
        self.written_date(date.day_number(), &query)
    }
}
