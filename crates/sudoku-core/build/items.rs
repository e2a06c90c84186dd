//! Writes a Rust item for each message, so that the compiler checks ids and the names of values.

use std::collections::{BTreeMap, BTreeSet};

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use crate::pattern::Pattern;

/// The source of `words::catalogue`. Where `is_numbered`, a message goes by its place in the order of the ids.
pub fn write(patterns: &BTreeMap<String, Pattern>, findable: &BTreeSet<String>, is_numbered: bool) -> String {
    let mut source = String::new();
    let mut fixed = String::new();
    for (number, (id, pattern)) in patterns.iter().enumerate() {
        let key = if is_numbered { number.to_string() } else { id.clone() };
        source += &format!("#[doc = {:?}]\n", format!("`{}`", pattern.text));
        if pattern.values.is_empty() {
            source += &constant(id, &key, pattern);
            if findable.contains(id) {
                fixed += &format!("({id:?}, {}),\n", id.to_shouty_snake_case());
            }
        } else {
            source += &structure(id, &key, pattern);
        }
    }
    source + &format!("static FINDABLE: &[(&str, Message)] = &[\n{fixed}];\n")
}

fn constant(id: &str, key: &str, pattern: &Pattern) -> String {
    let (name, text) = (id.to_shouty_snake_case(), &pattern.text);
    format!("pub const {name}: Message = Message::fixed(const {{ &Content::without_values({key:?}, {text:?}) }});\n")
}

fn structure(id: &str, key: &str, Pattern { text, values }: &Pattern) -> String {
    let name = id.to_upper_camel_case();
    let each_value = |write: fn(usize, &str) -> String| -> String {
        values.iter().enumerate().map(|(index, value)| write(index, value)).collect()
    };
    let types = each_value(|index, _| format!("T{index}, "));
    let units = each_value(|_, _| "(), ".into());
    let bounds = each_value(|index, _| format!("T{index}: Into<Message>, "));
    let fields = each_value(|index, value| format!("pub r#{}: T{index}, ", value.to_snake_case()));
    let pairs = each_value(|_, value| format!("({value:?}, values.r#{}.into()), ", value.to_snake_case()));
    format!(
        "pub struct {name}<{types}> {{ {fields} }}
impl {name}<{units}> {{ pub const ID: &'static str = {key:?}; }}
impl<{bounds}> From<{name}<{types}>> for Message {{
    fn from(values: {name}<{types}>) -> Self {{ Self::with_values({key:?}, {text:?}, &[{pairs}]) }}
}}
"
    )
}
