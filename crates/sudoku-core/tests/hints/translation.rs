//! Hints can be written in another language, with nothing left in English.

use std::borrow::Cow;

use sudoku_core::logic::Technique;
use sudoku_core::words::{Language, Message, catalogue};

use crate::examples::{self, Example};

/// English, stretched and accented. It replaces spaces and punctuation too, so whatever is left in ASCII has not come
/// from the catalogue.
struct Pseudo;

impl Pseudo {
    fn disguise(symbol: char) -> String {
        const LETTERS: &str = "àƀçđéƒĝĥíĵķłɱñóƥɋŕšţúṽŵẋýž";
        match symbol.to_ascii_lowercase() {
            letter @ 'a'..='z' => {
                let accented = LETTERS.chars().nth(letter as usize - 'a' as usize).unwrap();
                accented.to_string().repeat(if "aeiou".contains(letter) { 2 } else { 1 })
            }
            _ => "·".into(),
        }
    }
}

impl Language for Pseudo {
    fn pattern<'a>(&'a self, _: &str, english: &'a str) -> Cow<'a, str> {
        let mut pattern = String::new();
        for piece in english.split_inclusive('}') {
            let (words, tag) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
            pattern.extend(words.chars().map(Self::disguise));
            pattern.push_str(tag);
        }
        pattern.into()
    }

    fn capital(&self, letter: char) -> String {
        letter.to_uppercase().collect()
    }
}

fn messages(&Example { ref step, symbols, .. }: &Example) -> Vec<Message> {
    let mut messages = vec![step.technique().name_message(), step.reason_message(symbols), step.text_message(symbols)];
    messages.extend(step.parts(symbols).into_iter().chain([step.look(symbols)]).map(|part| part.message));
    messages
}

#[test]
fn only_numbers_and_symbols_bypass_the_catalogue() {
    for example in Technique::ALL.iter().flat_map(|&technique| examples::of(technique)) {
        let symbols: Vec<String> = example.shape.digits().iter().map(|digit| example.symbols.text(digit)).collect();
        for message in messages(&example) {
            let text = message.text(&Pseudo);
            assert!(!text.is_ascii(), "{text}");
            for plain in text.split(|symbol: char| !symbol.is_ascii()).filter(|plain| !plain.is_empty()) {
                let is_symbol = symbols.iter().any(|symbol| symbol == plain);
                assert!(is_symbol || plain.parse::<usize>().is_ok(), "{plain:?} in {text}");
            }
        }
    }
}

#[test]
fn a_part_has_the_same_words_as_text_and_as_a_message() {
    for Example { step, symbols, .. } in Technique::ALL.iter().flat_map(|&technique| examples::of(technique)) {
        for part in step.parts(symbols).into_iter().chain([step.look(symbols)]) {
            assert_eq!(part.message.to_string(), part.text);
        }
    }
}

#[test]
fn a_technique_has_the_same_name_as_the_message_with_its_id() {
    for &technique in Technique::ALL {
        assert_eq!(catalogue::find(&format!("technique-{}", technique.id())), Some(technique.name_message()));
        assert_eq!(technique.name_message().to_string(), technique.name());
    }
}

#[test]
fn an_explanation_concludes_with_its_last_sentence() {
    for Example { step, symbols, .. } in Technique::ALL.iter().flat_map(|&technique| examples::of(technique)) {
        let last_part = step.parts(symbols).pop().map(|part| part.message);
        for message in last_part.into_iter().chain([step.reason_message(symbols)]) {
            let (text, (argument, conclusion)) = (message.to_string(), message.split_at_conclusion());
            let expected = text.split_at(text.rfind(". ").map_or(0, |stop| stop + 2));
            assert_eq!((&*argument.to_string(), &*conclusion.to_string()), expected);
        }
    }
}
