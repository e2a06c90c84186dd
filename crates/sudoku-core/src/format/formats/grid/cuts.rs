//! The ways to cut rows into cells.

use super::{Cells, columns, cut_each, delimited, labels, most};
use crate::format::cells::split::{self, all_equal, words};
use crate::format::records::Row;
use crate::format::text::LONG_DASH;

/// Gives the cells of every row, or `None` where it cannot apply.
type Cut = fn(&[Row]) -> Option<Cells>;

/// The most exact first.
pub const ALL: &[Cut] = &[
    delimited::by_field,
    by_bar,
    by_word,
    by_char,
    with_long_dashes_doubled,
    with_dashes_as_separators,
    columns::by_position,
];

/// Markdown, and tables with a line around every cell.
fn by_bar(rows: &[Row]) -> Option<Cells> {
    if !most(rows, |text| text.contains('|')) {
        return None;
    }
    let all = |test: fn(&str) -> bool| {
        rows.iter().all(|row| !row.text.contains('|') || test(row.text.trim_ascii()) || labels::is_heading(row))
    };
    let has_left_border = all(|text| text.starts_with('|'));
    let has_right_border = all(|text| text.ends_with('|'));
    let is_padded = most(rows, |text| text.contains("| "));
    Some(cut_each(rows, |text| {
        let text = text.trim_ascii().strip_prefix('|').filter(|_| has_left_border).unwrap_or(text);
        let text = text.trim_end_matches([' ', '\t']).strip_suffix('|').filter(|_| has_right_border).unwrap_or(text);
        // Where cells are padded, two bars together are a thick line.
        if is_padded { split::by_field(&text.replace("||", "|"), '|') } else { split::by_field(text, '|') }
    }))
}

fn by_word(rows: &[Row]) -> Option<Cells> {
    Some(cut_each(rows, split::by_word))
}

fn by_char(rows: &[Row]) -> Option<Cells> {
    let is_numbers = |text: &str| words(text).count() > 9 && words(text).all(|word| word.len() <= 2);
    // Fields of several lengths are some other table, not groups of cells.
    let is_data = |text: &str| text.contains([',', ';', '\t']) && !all_equal(words(text).map(str::len));
    (!most(rows, is_numbers) && !most(rows, is_data)).then(|| cut_each(rows, split::by_char))
}

fn with_long_dashes_doubled(rows: &[Row]) -> Option<Cells> {
    let applies = rows.iter().any(|row| row.text.contains(LONG_DASH));
    applies.then(|| cut_each(rows, |text| split::by_char(&text.replace(LONG_DASH, "--"))))
}

/// For `530-070-000`, and for rows in a bulleted list.
fn with_dashes_as_separators(rows: &[Row]) -> Option<Cells> {
    const DASHES: [char; 2] = ['-', '*'];
    let counts = rows.iter().filter(|row| !row.may_be_rule).map(|row| row.text.matches(DASHES).count());
    let applies = counts.clone().next()? > 0 && all_equal(counts);
    applies.then(|| cut_each(rows, |text| split::by_char(&text.replace(DASHES, " "))))
}
