//! Writes a Rust item for each message, so that the compiler checks ids and the names of values.

use std::collections::{BTreeMap, BTreeSet};

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use crate::fluent::Pattern;

/// The source of `words::catalogue`. A message's number is its place in the order of the ids.
pub fn write(patterns: &BTreeMap<String, Pattern>, findable: &BTreeSet<String>) -> String {
    let (mut source, mut fixed, mut entries) = (String::new(), String::new(), String::new());
    for (number, (id, pattern)) in patterns.iter().enumerate() {
        source += &format!("#[doc = {:?}]\n", format!("`{}`", pattern.text));
        entries += &format!("({id:?}, {:?}),\n", pattern.text);
        if pattern.values.is_empty() {
            source += &constant(id, number, pattern);
            if findable.contains(id) {
                fixed += &format!("({id:?}, {}),\n", id.to_shouty_snake_case());
            }
        } else {
            source += &structure(id, number, pattern);
        }
    }
    source
        + &format!("static FINDABLE: &[(&str, Message)] = &[\n{fixed}];\n")
        + &format!(
            "/// Each message's id and English pattern, by its number.\npub static ENTRIES: &[(&str, &str)] = &[\n{entries}];\n"
        )
}

fn constant(id: &str, number: usize, pattern: &Pattern) -> String {
    let (name, text) = (id.to_shouty_snake_case(), &pattern.text);
    format!("pub const {name}: Message = Message::fixed(const {{ &Content::without_values({number}, {text:?}) }});\n")
}

fn structure(id: &str, number: usize, Pattern { text, values }: &Pattern) -> String {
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
impl {name}<{units}> {{ pub const NUMBER: u16 = {number}; }}
impl<{bounds}> From<{name}<{types}>> for Message {{
    fn from(values: {name}<{types}>) -> Self {{ Self::with_values({number}, {text:?}, &[{pairs}]) }}
}}
"
    )
}
