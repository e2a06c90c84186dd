//! A language's plural categories, from Unicode's data. The game has the same from the browser.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Plurals(PluralRules);

impl Plurals {
    pub fn of(code: &str) -> Option<Self> {
        PluralRules::create(code.parse::<LanguageIdentifier>().ok()?, PluralRuleType::CARDINAL).ok().map(Self)
    }

    pub fn category(&self, number: u64) -> &'static str {
        match self.0.select(number) {
            Ok(PluralCategory::ZERO) => "zero",
            Ok(PluralCategory::ONE) => "one",
            Ok(PluralCategory::TWO) => "two",
            Ok(PluralCategory::FEW) => "few",
            Ok(PluralCategory::MANY) => "many",
            Ok(PluralCategory::OTHER) | Err(_) => "other",
        }
    }
}
