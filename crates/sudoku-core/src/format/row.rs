//! Telling cells from the borders, comments and prose around them.

use super::marks::{self, Mark, is_number, is_separator};
use super::scan::Scan;

/// The fewest cells that make a row when they follow a name and a colon.
const CELLS_AFTER_A_NAME: usize = 4;
/// The fewest cells that make a row in the middle of a sentence.
const CELLS_IN_PROSE: usize = 9;

/// What a spreadsheet shows in a broken cell. These are faults, not comments.
const SHEET_ERRORS: [&[u8]; 5] = [b"#DIV/0!", b"#N/A", b"#NAME?", b"#REF!", b"#VALUE!"];

/// A line that may hold cells of a grid.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub text: String,
    /// It shows no digit and no dot, so it may be a rule or a spacer as well as a row of blanks.
    pub is_faint: bool,
    /// Words were cut from it, so it may be a caption that happens to hold numbers.
    pub had_prose: bool,
    /// A border or a blank line is above it.
    pub follows_gap: bool,
}

pub enum Kind {
    Blank,
    Border,
    Row(Row),
    Text,
}

/// Splits a cleaned line into its content and its `#` or `//` comment.
pub fn split_comment(text: &str) -> (&str, Option<&str>) {
    let bytes = text.as_bytes();
    let start = (0..bytes.len()).find(|&place| {
        let is_sheet_error = || SHEET_ERRORS.iter().any(|error| bytes[place..].starts_with(error));
        let opens = bytes[place] == b'#' && !is_sheet_error() || bytes[place..].starts_with(b"//");
        opens && (place == 0 || matches!(bytes[place - 1], b' ' | b'\t' | b','))
    });
    match start {
        Some(start) => (&text[..start], Some(text[start..].trim_start_any("#/"))),
        None => (text, None),
    }
}

/// What a cleaned line without its comment is.
pub fn classify(text: &str, line: usize) -> Kind {
    let row = |text: &str, is_faint, had_prose| {
        Kind::Row(Row { line, text: text.into(), is_faint, had_prose, follows_gap: false })
    };
    if !text.has_such(|c: char| c.is_alphanumeric() || c == '?') {
        let has = |set| text.has_any(set);
        return match text.trimmed() {
            "" if text.len() < 3 => Kind::Blank,
            _ if has("=~#") || (has("-") && has("+.:'*")) => Kind::Border,
            _ if has(".") => row(text, false, false),
            _ if has("+`") => Kind::Border,
            _ => row(text, true, false),
        };
    }
    // "2026. 3. 14."
    if text.len() <= 13 && text.begins("20") && is_date(text.swap(". ", ".").trim_end_any(". ")) {
        return Kind::Text;
    }
    if let Some((_, cells)) =
        text.cut(" = ").filter(|(name, _)| name.bytes().last().is_some_and(|byte| byte.is_ascii_alphabetic()))
    {
        let is_cells = is_mostly_cells(cells) && !marks::words(cells).any(is_prose);
        return if is_cells { row(cells, false, true) } else { Kind::Text };
    }
    if is_lettered_row(text) || !marks::words(text).any(is_prose) && !has_date(text) {
        return row(text, false, false);
    }
    let after_name =
        text.parts(":").skip(1).last().and_then(|rest| rest.after(" ")).filter(|rest| rest.len() >= CELLS_IN_PROSE);
    if let Some(rule) = after_name.filter(|rest| !rest.has_such(char::is_alphanumeric)) {
        return classify(rule, line);
    }
    match cells_in_prose(text) {
        Some(cells) => row(cells, false, true),
        None if is_mostly_cells(text) && !has_date(text) && !marks::words(text).any(is_capitalised) => {
            row(text, false, false)
        }
        None => Kind::Text,
    }
}

/// A digit or a blank.
pub fn is_cell_char(c: char) -> bool {
    matches!(c, 'x' | 'X' | '?') || matches!(Mark::of_char(c), Mark::Number(_) | Mark::Blank(_))
}

/// Whether `text` looks like cells with a slip or two among them.
pub fn is_mostly_cells(text: &str) -> bool {
    let cells = text.count_such(is_cell_char);
    cells >= 3 && cells * 3 >= text.count_such(|c| !is_separator(c)) * 2
}

/// The number in a label such as `r3`, `C12` or `row3`.
pub fn label_number(word: &str) -> Option<usize> {
    let figures = word.after("row").or_else(|| word.after("Row"));
    let figures = figures.or_else(|| word.get(1..).filter(|_| word.run_of(u8::is_ascii_alphabetic) == 1));
    figures.filter(|figures| figures.len() <= 2)?.number()
}

fn is_prose(word: &str) -> bool {
    let is_label = label_number(word).is_some();
    let is_cells = !word.has_such(|c| !is_cell_char(c) && c != 'o' && c != 'O');
    !is_cells && !is_label && matches!(Mark::of_word(word.trim_any("*")), Mark::Other(_))
}

fn is_capitalised(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
}

/// Whether `text` is a row of a large board in letters of one case: unbroken, in groups of about one length, or with
/// spaces for blanks and so, unlike prose, no letter twice.
fn is_lettered_row(text: &str) -> bool {
    let has_lower = text.has_such(|c| c.is_ascii_lowercase() && c != 'x');
    let has_upper = text.has_such(|c| c.is_ascii_uppercase() && c != 'X');
    let has_other = text.has_such(|c| !c.is_ascii_alphabetic() && !is_cell_char(c) && !is_separator(c));
    if has_lower == has_upper || has_other || text.len() < 10 && !text.begins(" ") {
        return false;
    }
    let (mut total, mut shortest, mut longest) = (0, usize::MAX, 0);
    for length in marks::words(text).map(str::len) {
        (total, shortest, longest) = (total + length, shortest.min(length), longest.max(length));
    }
    total >= 10 && shortest == longest || text.has("..") && longest - shortest <= 1 || has_each_symbol_once(text)
}

fn has_each_symbol_once(text: &str) -> bool {
    let mut is_seen = [false; 256];
    let mut symbols = text.bytes().filter(|&byte| byte != b' ' && byte != b'|');
    symbols.all(|byte| byte.is_ascii_alphanumeric() && !std::mem::replace(&mut is_seen[usize::from(byte)], true))
}

fn has_date(text: &str) -> bool {
    // Also as written in East Asia.
    text.has("年") || text.has("년") || text.parts(" \t,;[]()\"T").any(is_date)
}

/// A date in figures, or a time of day.
fn is_date(word: &str) -> bool {
    // With no zero in it, "3.12.1987" may be a row.
    let is_century = |part: &str| part.begins("20") || part.begins("19") && word.len() == 10;
    let is_year = |part: &str| part.len() == 4 && is_century(part) && is_number(part);
    let is_short = |part: &str| part.len() <= 2 && is_number(part);
    let word = word.trim_end_any(":");
    (4..=10).contains(&word.len())
        && ["-", "/", ".", ":"].into_iter().any(|mark| match word.parts(mark).collect::<Vec<_>>()[..] {
            [a, b, c] if mark == "/" || mark == ":" => {
                [a, b, c].into_iter().all(|part| is_short(part) || is_year(part))
            }
            [a, b, c] => is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)),
            [hour, minute] => mark == ":" && is_short(hour) && is_short(minute) && minute.len() == 2,
            _ => false,
        })
}

/// The row in a line such as `[10:02] Ann: 53..7....` or `53..7.... thanks`.
fn cells_in_prose(text: &str) -> Option<&str> {
    if let Some(rest) = text.parts(":=>").skip(1).last().filter(|rest| !has_date(rest)) {
        let is_cells = is_lettered_row(rest) || !marks::words(rest).any(is_prose);
        let count = marks::by_char(rest).len().max(rest.count_any(",\t;") + 1);
        if is_cells && count >= CELLS_AFTER_A_NAME && rest.has_such(is_cell_char) {
            return Some(rest.after(" ").unwrap_or(rest));
        }
    }
    let (mut best, mut start, mut place) = ("", 0, 0);
    for piece in text.parts(" \t,;|") {
        place = text.len().min(place + piece.len() + 1);
        if marks::words(piece).any(is_prose) || has_date(piece) {
            start = place;
        } else if place - start > best.len() {
            best = &text[start..place];
        }
    }
    let count = best.count_such(is_cell_char).max(best.count_any(",\t;") + 1);
    (count >= CELLS_IN_PROSE && best.has_such(|c: char| c.is_ascii_digit() || c == '.')).then_some(best)
}

/// Whether more than half of the rows that count pass `test`.
pub fn most(rows: &[Row], test: &dyn Fn(&str) -> bool) -> bool {
    let all_faint = rows.iter().all(|row| row.is_faint);
    let solid = rows.iter().filter(|row| all_faint || !row.is_faint);
    solid.clone().filter(|row| test(&row.text)).count() * 2 > solid.count()
}
