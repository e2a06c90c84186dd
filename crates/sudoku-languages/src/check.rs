//! Holds a translation against the English.

use std::collections::BTreeSet;

use sudoku_core::words::catalogue::ENTRIES;

use crate::Translation;
use crate::plurals::CATEGORIES;
use crate::tags::{Selection, Tags};

/// The embed page stays in English.
const UNTRANSLATED: &str = "embed-";
const FORM: &str = "form";
/// Counts in the game stay below this, so the forms that some languages have for millions are not needed.
const LARGEST_COUNT: u64 = 1_000;

impl Translation {
    /// A line for each message that is missing, unused or wrongly made.
    pub fn faults(&self) -> Vec<String> {
        let wanted = || ENTRIES.iter().filter(|(id, _)| !id.starts_with(UNTRANSLATED));
        let mut faults = Vec::new();
        for &(id, english) in wanted() {
            let found = self
                .get(id)
                .map_or(vec!["is missing".into()], |own| self.faults_of(&Tags::of(own), &Tags::of(english)));
            faults.extend(found.iter().map(|fault| format!("{id} {fault}")));
        }
        let unused = self.patterns.keys().filter(|own| wanted().all(|(id, _)| id != own));
        faults.extend(unused.map(|id| format!("{id} is not used")));
        faults.extend(self.unknown_forms().map(|form| format!("no message selects on the form {form}")));
        faults.dedup();
        faults
    }

    fn faults_of(&self, own: &Tags, english: &Tags) -> Vec<String> {
        let selected = own.selections.iter().map(|selection| selection.name).filter(|&name| name != FORM);
        let unknown = own.written.iter().copied().chain(selected).filter(|name| !english.uses(name));
        let mut faults: Vec<String> = unknown.map(|name| format!("has no value ${name}")).collect();
        // A number may be spelled out in each variant, but a word must be written.
        let is_kept = |name: &str| own.written.contains(name) || own.selects_on(name) && english.selects_on(name);
        faults.extend(english.written.iter().filter(|name| !is_kept(name)).map(|name| format!("leaves out ${name}")));
        if own.has_conclusion != english.has_conclusion {
            faults.push("differs from the English in its CONCLUSION".into());
        }
        let is_count = |selection: &&Selection| selection.keys.contains(&"one");
        for count in english.selections.iter().filter(is_count).map(|selection| selection.name) {
            if own.written.contains(count) && !own.selects_on(count) && self.categories(&[]).len() > 1 {
                faults.push(format!("has no plural forms for ${count}; if it needs none, select with one variant"));
            }
        }
        for Selection { name, keys } in
            own.selections.iter().filter(|it| it.keys.iter().any(|key| CATEGORIES.contains(key)))
        {
            // The default variant stands for one category.
            let lacking = Vec::from_iter(self.categories(keys));
            if lacking.len() > 1 {
                faults.push(format!("has one plural form of ${name} for {}", lacking.join(" and ")));
            }
            let is_foreign =
                |key: &&&str| CATEGORIES.contains(key) && (0..LARGEST_COUNT).all(|n| self.plurals.category(n) != **key);
            faults.extend(
                keys.iter().filter(is_foreign).map(|key| format!("has the form {key}, which the language lacks")),
            );
        }
        faults
    }

    /// Those of the counts from 1 that none of `keys` matches.
    fn categories(&self, keys: &[&str]) -> BTreeSet<&'static str> {
        let unmatched = (1..LARGEST_COUNT).filter(|count| !keys.contains(&count.to_string().as_str()));
        unmatched.map(|count| self.plurals.category(count)).filter(|category| !keys.contains(category)).collect()
    }

    /// A form that is asked for and never selected on is a slip of the pen.
    fn unknown_forms(&self) -> impl Iterator<Item = &str> {
        let all: Vec<Tags> = self.patterns.values().map(|pattern| Tags::of(pattern)).collect();
        let selections = all.iter().flat_map(|tags| &tags.selections).filter(|selection| selection.name == FORM);
        let known: BTreeSet<&str> = selections.flat_map(|selection| selection.keys.iter().copied()).collect();
        let asked: BTreeSet<&str> = all.iter().flat_map(|tags| tags.forms.iter().copied()).collect();
        asked.into_iter().filter(move |form| !known.contains(form) && *form != "plain")
    }
}
