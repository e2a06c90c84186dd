//! Fills in a pattern: a Fluent message as the build script flattens it, so that no Fluent parser is downloaded.
//!
//! | Fluent | Pattern |
//! |---|---|
//! | `{ $name }` | `{$name}` |
//! | `{ FORM($name, "dative") }` | `{$name dative}` |
//! | `{ NUMBER($name) }` | `{#name}` |
//! | `{ DATETIME($name, month: "long") }` | `{@name month=long}` |
//! | `{ CAPITAL(…) }` | `{^}…{/}` |
//! | `{ CONCLUSION() }` | `{!}` |
//! | `{ $name -> [one] … *[other] … }` | `{?name}{=one}…{*}…{/}` |

use std::mem;

use super::Language;
use super::content::{Content, Values, Written};

pub(super) fn write(pattern: &str, values: &Values, language: &dyn Language, out: &mut Written) {
    Writer { tokens: Tokens(pattern), values, language }.write_run(out);
}

enum Token<'a> {
    Text(&'a str),
    Value {
        name: &'a str,
        form: &'a str,
    },
    Number(&'a str),
    Date {
        name: &'a str,
        options: &'a str,
    },
    Capital,
    Conclusion,
    Select(&'a str),
    /// The start of a selection's variant. The default one has no key, and is the last.
    Variant(Option<&'a str>),
    End,
}

struct Tokens<'a>(&'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let Some(after_brace) = self.0.strip_prefix('{') else {
            let (text, rest) = self.0.split_at_checked(self.0.find('{').unwrap_or(self.0.len()))?;
            self.0 = rest;
            return (!text.is_empty()).then_some(Token::Text(text));
        };
        let (tag, rest) = after_brace.split_once('}')?;
        self.0 = rest;
        let (sign, name) = tag.split_at_checked(1)?;
        let (name, options) = name.split_once(' ').unwrap_or((name, ""));
        Some(match sign {
            "$" => Token::Value { name, form: options },
            "#" => Token::Number(name),
            "@" => Token::Date { name, options },
            "^" => Token::Capital,
            "!" => Token::Conclusion,
            "?" => Token::Select(name),
            "=" => Token::Variant(Some(name)),
            "*" => Token::Variant(None),
            _ => Token::End,
        })
    }
}

struct Writer<'a> {
    tokens: Tokens<'a>,
    values: &'a Values,
    language: &'a dyn Language,
}

impl<'a> Writer<'a> {
    /// Writes up to the next variant or end of the enclosing tag, and returns that token.
    fn write_run(&mut self, out: &mut Written) -> Option<Token<'a>> {
        loop {
            match self.tokens.next()? {
                Token::Text(text) => out.push(text),
                Token::Value { name, form: "" } => self.write_value(name, out),
                Token::Value { name, form } => {
                    let outer = mem::replace(&mut out.form, form.into());
                    self.write_value(name, out);
                    out.form = outer;
                }
                Token::Number(name) => match self.value(name) {
                    Some(&Content::Number(number)) => out.push(&self.language.number(number)),
                    _ => self.write_value(name, out),
                },
                Token::Date { name, options } => match self.value(name) {
                    Some(&Content::Date(date)) => {
                        let options: Vec<_> = options.split(' ').filter_map(|option| option.split_once('=')).collect();
                        out.push(&self.language.date(date, &options));
                    }
                    _ => self.write_value(name, out),
                },
                Token::Capital => self.write_capitalised(out),
                Token::Conclusion => out.start_conclusion(),
                Token::Select(name) => self.write_selection(name, out),
                token @ (Token::Variant(_) | Token::End) => return Some(token),
            }
        }
    }

    /// Passes over what [`Self::write_run`] would write.
    fn skip_run(&mut self) -> Option<Token<'a>> {
        let mut depth = 0;
        loop {
            match self.tokens.next()? {
                Token::Capital | Token::Select(_) => depth += 1,
                token @ (Token::Variant(_) | Token::End) if depth == 0 => return Some(token),
                Token::End => depth -= 1,
                _ => {}
            }
        }
    }

    fn write_selection(&mut self, name: &str, out: &mut Written) {
        let mut is_written = false;
        let mut next = self.tokens.next();
        while let Some(Token::Variant(key)) = next {
            if !is_written && key.is_none_or(|key| self.matches(name, key, &out.form)) {
                is_written = true;
                next = self.write_run(out);
            } else {
                next = self.skip_run();
            }
        }
    }

    fn matches(&self, name: &str, key: &str, form: &str) -> bool {
        match self.value(name) {
            Some(&Content::Number(number)) => match key.parse::<u64>() {
                Ok(exact) => exact == number,
                Err(_) => key == self.language.plural_category(number),
            },
            Some(Content::Verbatim(text)) => key == text,
            // `$form` is the one name with no value.
            None => key == form,
            _ => false,
        }
    }

    fn write_capitalised(&mut self, out: &mut Written) {
        let mut inner = Written::default();
        inner.form.clone_from(&out.form);
        self.write_run(&mut inner);
        let text = inner.into_text();
        // A name such as r5c8 keeps its case.
        if text.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
            return out.push(&text);
        }
        let mut letters = text.chars();
        out.push(&letters.next().map(|first| self.language.capital(first)).unwrap_or_default());
        out.push(letters.as_str());
    }

    fn write_value(&self, name: &str, out: &mut Written) {
        if let Some(value) = self.value(name) {
            value.write(self.language, out);
        }
    }

    fn value(&self, name: &str) -> Option<&'a Content> {
        self.values.iter().find(|(known, _)| known == name).map(|(_, value)| value.content())
    }
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use super::*;
    use crate::Date;
    use crate::words::{Message, catalogue};

    fn say(pattern: &'static str, value: impl Into<Message>) -> Message {
        Message::with_values(u16::MAX, pattern, &[("n", value.into())])
    }

    #[test]
    fn a_number_selects_exactly_or_by_its_plural_category() {
        let hints = |count: u8| say("{?n}{=0}No hints{=one}{$n} hint{*}{$n} hints{/}.", count).to_string();
        assert_eq!([0, 1, 2].map(hints), ["No hints.", "1 hint.", "2 hints."]);
    }

    #[test]
    fn a_variant_that_is_passed_over_may_hold_selections_of_its_own() {
        let choice = |key| say("{?n}{=a}{?n}{=b}x{*}{^}y{/}{/}{=b}z{*}?{/}!", Message::verbatim(key)).to_string();
        assert_eq!(["a", "b", "c"].map(choice), ["Y!", "z!", "?!"]);
    }

    #[test]
    fn the_conclusion_starts_at_the_last_mark_or_else_is_everything() {
        let split = |message: Message| <[Message; 2]>::from(message.split_at_conclusion()).map(|part| part.to_string());
        assert_eq!(split(say("{!}A. {$n}", say("B. {!}So C.", 0_u8))), ["A. B. ", "So C."]);
        assert_eq!(split(say("So {$n}.", 1_u8)), ["", "So 1."]);
    }

    #[test]
    fn a_form_reaches_the_phrases_inside_a_value_and_no_further() {
        let row = || say("{?form}{=in}строке{*}строка{/} {$n}", 3_u8);
        let rows = Message::list(Message::verbatim(", "), [row(), row()]);
        assert_eq!(say("В {$n in}. {^}{$n}{/}.", rows).to_string(), "В строке 3, строке 3. строка 3, строка 3.");
    }

    #[test]
    fn verbatim_text_is_never_read_as_a_pattern() {
        assert_eq!(say("“{$n}”", Message::verbatim("{$n} {?")).to_string(), "“{$n} {?”");
    }

    #[test]
    fn a_language_gives_the_pattern_the_plurals_and_the_formats() {
        struct Other;
        impl Language for Other {
            fn pattern<'a>(&'a self, id: &str, english: &'a str) -> Cow<'a, str> {
                if id == "ago-days" { "{?n}{=few}{#n} ruchy{*}{#n} ruchów{/}" } else { english }.into()
            }
            fn plural_category(&self, number: u64) -> Cow<'static, str> {
                if number == 3 { "few" } else { "many" }.into()
            }
            fn number(&self, number: u64) -> String {
                format!("<{number}>")
            }
            fn date(&self, date: Date, options: &[(&str, &str)]) -> String {
                format!("{} {options:?}", date.day())
            }
        }
        let count = |count: u8| Message::with_values(catalogue::AgoDays::NUMBER, "{$n} moves", &[("n", count.into())]);
        let both = Message::list(Message::verbatim("; "), [count(3), count(5)]);
        assert_eq!(both.text(&Other), "<3> ruchy; <5> ruchów");
        let date = say("{@n day=numeric month=long}", Date::new(2027, 1, 5).unwrap());
        assert_eq!(date.text(&Other), r#"5 [("day", "numeric"), ("month", "long")]"#);
    }
}
