//! The player's language, with plurals, numbers and dates from the browser's `Intl`.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};

use js_sys::{Array, Function, Intl, Object, Reflect};
use sudoku_core::Date;
use sudoku_protocol::words::Language;
use wasm_bindgen::prelude::*;

pub const DAY_MS: f64 = 86_400_000.0;
const LOCALE: &str = "en";

/// Each formatter is slow to make, so it is made when first needed and then kept.
#[derive(Default)]
pub struct BrowserLanguage {
    plurals: OnceCell<Intl::PluralRules>,
    numbers: OnceCell<Function>,
    /// By their options.
    dates: RefCell<Vec<(String, Function)>>,
}

impl Language for BrowserLanguage {
    fn plural_category(&self, number: u64) -> Cow<'static, str> {
        let rules = self.plurals.get_or_init(|| Intl::PluralRules::new(&locales(), &Object::new()));
        String::from(rules.select(number as f64)).into()
    }

    fn number(&self, number: u64) -> String {
        call(self.numbers.get_or_init(|| Intl::NumberFormat::new(&locales(), &Object::new()).format()), number as f64)
    }

    fn date(&self, date: Date, options: &[(&str, &str)]) -> String {
        let key: String = options.iter().flat_map(|&(name, value)| [name, value]).collect();
        let mut dates = self.dates.borrow_mut();
        let index = dates.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            dates.push((key, date_format(options)));
            dates.len() - 1
        });
        call(&dates[index].1, f64::from(date.day_number()) * DAY_MS)
    }
}

fn locales() -> Array {
    Array::of1(&LOCALE.into())
}

/// A [`Date`] has no time zone, so it is written as its midnight in UTC.
fn date_format(options: &[(&str, &str)]) -> Function {
    let object = Object::new();
    for &(name, value) in options.iter().chain(&[("timeZone", "UTC")]) {
        _ = Reflect::set(&object, &name.into(), &value.into());
    }
    Intl::DateTimeFormat::new(&locales(), &object).format()
}

fn call(format: &Function, value: f64) -> String {
    format.call1(&JsValue::NULL, &value.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
