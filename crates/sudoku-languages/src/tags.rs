//! What a pattern does with its values. The core's `words/pattern.rs` has the syntax.

use std::collections::BTreeSet;

#[derive(Default)]
pub struct Tags<'a> {
    /// The names of the values that it writes.
    pub written: BTreeSet<&'a str>,
    pub selections: Vec<Selection<'a>>,
    /// What it asks of its values with `FORM`.
    pub forms: BTreeSet<&'a str>,
    pub has_conclusion: bool,
}

pub struct Selection<'a> {
    pub name: &'a str,
    /// All but the default.
    pub keys: Vec<&'a str>,
}

impl<'a> Tags<'a> {
    pub fn of(pattern: &'a str) -> Self {
        let (mut tags, mut open) = (Self::default(), Vec::<Option<Selection>>::new());
        for (sign, rest) in pattern.split('{').skip(1).filter_map(|piece| piece.split_once('}')?.0.split_at_checked(1))
        {
            let (name, option) = rest.split_once(' ').unwrap_or((rest, ""));
            match sign {
                "$" | "#" | "@" => {
                    tags.written.insert(name);
                    tags.forms.extend((sign == "$" && !option.is_empty()).then_some(option));
                }
                "?" => open.push(Some(Selection { name, keys: Vec::new() })),
                "^" => open.push(None),
                "=" => open.last_mut().into_iter().flatten().for_each(|selection| selection.keys.push(name)),
                "/" => tags.selections.extend(open.pop().flatten()),
                "!" => tags.has_conclusion = true,
                _ => {}
            }
        }
        tags
    }

    pub fn selects_on(&self, name: &str) -> bool {
        self.selections.iter().any(|selection| selection.name == name)
    }

    pub fn uses(&self, name: &str) -> bool {
        self.written.contains(name) || self.selects_on(name)
    }
}
