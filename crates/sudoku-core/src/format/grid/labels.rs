//! The column headings and row labels around a table.

use crate::format::marks::{self, SEPARATORS};
use crate::format::row::{Row, label_number};
use crate::format::scan::Scan;

/// Letters count from here, so that they never continue a run of numbers.
const FIRST_LETTER: usize = 1000;

/// The place of a label in its run: `3`, `r3` or `C`.
fn ordinal(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(FIRST_LETTER + usize::from(letter.to_ascii_uppercase() - b'A'))
        }
        [letter, ..] if letter.is_ascii_alphabetic() => label_number(label),
        _ => label.number().filter(|_| label.len() <= 2),
    }
}

/// Whether `ordinals` count up by one from a start. Letters may leave out I.
fn is_run(ordinals: &[Option<usize>]) -> bool {
    let follows = |pair: &[Option<usize>]| match *pair {
        [Some(a), Some(b)] => b == a + 1 || (a, b) == (FIRST_LETTER + 7, FIRST_LETTER + 9),
        _ => false,
    };
    ordinals.len() >= 4 && matches!(ordinals[0], Some(0..=2 | FIRST_LETTER)) && ordinals.windows(2).all(follows)
}

/// Whether `row` counts its columns, perhaps after a corner cell.
pub fn is_heading(row: &Row) -> bool {
    let mut ordinals: Vec<_> = marks::words(&row.text).map(|word| ordinal(word.trim_any("*"))).collect();
    if marks::words(&row.text).all(|word| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        && !is_run(&ordinals)
    {
        ordinals = marks::words(&row.text).flat_map(|word| (0..word.len()).map(|at| ordinal(&word[at..=at]))).collect();
    }
    is_run(&ordinals) || ordinals.first() == Some(&None) && is_run(&ordinals[1..])
}

/// `rows` with their labels turned to spaces, if all but a heading and a footing have one.
pub fn strip(rows: &[Row]) -> Option<Vec<Row>> {
    let solid: Vec<usize> = (0..rows.len()).filter(|&index| !rows[index].is_faint).collect();
    let labels: Vec<_> = solid.iter().map(|&index| label(&rows[index].text)).collect();
    let ordinals: Vec<_> = labels.iter().map(|label| label.and_then(|(word, _)| ordinal(word))).collect();
    let run = [(0, 0), (1, 0), (1, 1), (2, 0)]
        .map(|(above, below)| above..ordinals.len().saturating_sub(below))
        .into_iter()
        .find(|run| ordinals.get(run.clone()).is_some_and(is_run))?;
    let rests: Vec<_> = run.filter_map(|at| labels[at].map(|(word, end)| (solid[at], word, end))).collect();
    let is_repeated =
        rests.iter().all(|&(index, word, end)| marks::words(&rows[index].text[end..]).last() == Some(word));
    let mut stripped = rows.to_vec();
    for (index, word, end) in rests {
        let rest = &rows[index].text[end..];
        let rest = rest.trim_end_any(SEPARATORS).before(word).filter(|_| is_repeated).unwrap_or(rest);
        stripped[index].text = " ".repeat(end) + rest;
    }
    Some(stripped)
}

/// The first word of `text`, and where the cells after it start.
fn label(text: &str) -> Option<(&str, usize)> {
    let from_word = text.trim_start_any(" |\"*([");
    let (word, rest) = from_word.split_at(from_word.run_of(u8::is_ascii_alphanumeric));
    let rest = rest.after("**").or_else(|| rest.after(".")).unwrap_or(rest);
    if !rest.is_empty() && !rest.begins_any(SEPARATORS) {
        return None;
    }
    let rest = rest.trim_start_any(")]:\"");
    let rest = Some(rest.trim_start_any(" ")).filter(|rest| rest.begins_any(",;\t")).map_or(rest, |rest| &rest[1..]);
    Some((word, text.len() - rest.len()))
}
