//! Dates and times, which are made of the same figures and dots as cells.

use crate::format::cells::is_number;

/// Whether a word of `text` is a date or a time.
pub fn has_date(text: &str) -> bool {
    let has_east_asian_year = text.contains(['年', '년']);
    has_east_asian_year || text.split([' ', '\t', ',', ';', '[', ']', '(', ')', '"', 'T']).any(is_date)
}

/// Whether all of `text` is a date such as "2026. 3. 14."
pub fn is_spaced_date(text: &str) -> bool {
    text.len() <= 13 && text.starts_with("20") && is_date(text.replace(". ", ".").trim_end_matches(['.', ' ']))
}

/// A date in figures, or a time of day.
fn is_date(word: &str) -> bool {
    // With no zero in it, "3.12.1987" may be a row.
    let is_century = |part: &str| part.starts_with("20") || part.starts_with("19") && word.len() == 10;
    let is_year = |part: &str| part.len() == 4 && is_century(part) && is_number(part);
    let is_short = |part: &str| part.len() <= 2 && is_number(part);
    let word = word.trim_end_matches(':');
    (4..=10).contains(&word.len())
        && ['-', '/', '.', ':'].into_iter().any(|mark| match word.split(mark).collect::<Vec<_>>()[..] {
            [a, b, c] if mark == '/' || mark == ':' => {
                [a, b, c].into_iter().all(|part| is_short(part) || is_year(part))
            }
            [a, b, c] => is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)),
            [hour, minute] => mark == ':' && is_short(hour) && is_short(minute) && minute.len() == 2,
            _ => false,
        })
}
