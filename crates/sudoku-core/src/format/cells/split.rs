//! The ways to split one line into cells.

use super::Mark;

/// Whether `c` may stand between cells.
pub fn is_separator(c: char) -> bool {
    let is_punctuation = matches!(c, '+' | ',' | ';' | '|' | ':' | '!' | '=' | '/' | '\\' | '&');
    let is_enclosing = matches!(c, '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')' | '<' | '>');
    c == ' ' || c == '\t' || is_punctuation || is_enclosing
}

/// What stands between the separators.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether most cells of `text` stand apart as words, rather than running together.
pub fn is_apart(text: &str) -> bool {
    words(text).filter(|word| word.len() > 2).count() * 4 <= words(text).count()
}

/// A cell for each word.
pub fn by_word(text: &str) -> Vec<Mark> {
    words(text).map(Mark::of_word).collect()
}

/// A cell for each character.
pub fn by_char(text: &str) -> Vec<Mark> {
    text.chars().filter(|&c| !is_separator(c)).map(Mark::of_char).collect()
}

/// By word or by character, whichever the line alone suggests.
pub fn by_spacing(text: &str) -> Vec<Mark> {
    if is_apart(text) { by_word(text) } else { by_char(text) }
}

/// A cell for each field, empty ones included.
pub fn by_field(text: &str, delimiter: char) -> Vec<Mark> {
    text.split(delimiter).map(|field| Mark::of_word(field.trim_matches(is_separator))).collect()
}

/// A cell for each character, where `+5` is a player's entry, unless the plus signs only part the rows.
pub fn with_entries(text: &str) -> Vec<Mark> {
    if all_equal(text.split('+').map(str::len)) {
        return by_char(text);
    }
    let previous = std::iter::once(None).chain(text.chars().map(Some));
    let cells = text.chars().zip(previous).filter(|&(c, _)| c != '+');
    cells
        .map(|(c, previous)| match (previous, c) {
            (Some('+'), '1'..='9') => Mark::Entry(c as u8 - b'0'),
            _ => Mark::of_char(c),
        })
        .collect()
}

/// Whether the pieces of a line have one length, or several lines have one count of something.
pub fn all_equal(mut sizes: impl Iterator<Item = usize>) -> bool {
    sizes.next().is_none_or(|first| sizes.all(|size| size == first))
}
