//! A puzzle as one field of a line, alone or beside a hash, a rating, a name or its solution.

use super::one_line::{self, CLASSIC_CELLS, FEWEST_CELLS};
use crate::format::cells::{LONGEST_UNBROKEN_ROW, Mark, is_cell_char, is_number, split};
use crate::format::records::Line;
use crate::format::text::LONG_DASH;
use crate::format::{Puzzle, Record};
use crate::{Grid, Shape};

pub fn read(line: Line) -> Option<Vec<Record>> {
    // A plus sign stays in its field, where it marks a player's entry.
    let runs = line.text.split(|c| c == '#' || c != '+' && split::is_separator(c));
    let mut records: Vec<Record> = runs.filter_map(|run| unbroken(Line { text: run, ..line })).collect();
    if records.is_empty() {
        let is_list = |field: &&str| field.contains(',') && field.len() < line.text.trim_ascii().len();
        let lists = line.text.split([' ', '\t', '"']).filter(is_list);
        records.extend(lists.filter_map(|list| one_line::large_board(list, line.number)).map(Ok));
    }
    let is_unsolved = |record: &Record| record.as_ref().is_ok_and(|puzzle| !puzzle.is_full());
    if records.iter().any(is_unsolved) {
        records.retain(is_unsolved);
        Some(records)
    } else if records.iter().all(Result::is_err) {
        // It may be the first part of a wrapped line.
        None
    } else {
        // A solution must not stand in for the damaged puzzle beside it.
        Some(vec![records.swap_remove(records.iter().position(Result::is_err).unwrap_or(0))])
    }
}

/// The 9×9 puzzles of a long list that lost its line ends, and the faults among them.
pub fn read_long_line(text: &str, number: usize) -> Option<Vec<Record>> {
    let runs = split::words(text).filter(|run| (LONGEST_UNBROKEN_ROW..2 * CLASSIC_CELLS).contains(&run.len()));
    let records: Vec<Record> = runs.filter_map(|text| unbroken(Line { text, number, may_be_small: false })).collect();
    (!records.is_empty()).then_some(records)
}

/// The common case at full speed: 81 digits and dots.
#[inline]
pub fn classic_line(bytes: &[u8; CLASSIC_CELLS]) -> Option<Grid> {
    // Any other byte gives a value above 9, which the grid refuses.
    let mut values = [0; CLASSIC_CELLS];
    for (value, &byte) in values.iter_mut().zip(bytes) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    Grid::from_values(Shape::CLASSIC, &values).ok()
}

/// The puzzle in a run of single characters, or its fault if the run is nearly one.
fn unbroken(run: Line) -> Option<Record> {
    let Line { text, number, .. } = run;
    if text.len() < FEWEST_CELLS || one_line::is_rule(text) {
        return None;
    }
    if let Some(givens) = text.as_bytes().try_into().ok().and_then(classic_line) {
        return Some(Ok(Puzzle::new(givens, number)));
    }
    let marks = split::with_entries(text);
    let large = |marks: &[Mark]| one_line::check_large(marks, number);
    let puzzle = candidate_string(text)
        .and_then(|marks| large(&marks))
        .or_else(|| large(&marks))
        .or_else(|| large(&split::by_char(without_punctuation(text)?)))
        .or_else(|| large(&split::by_char(&text.contains(LONG_DASH).then(|| text.replace(LONG_DASH, "--"))?)))
        .or_else(|| one_line::certain_small_board(run));
    if let Some(puzzle) = puzzle {
        return Some(Ok(puzzle));
    }
    let is_near_miss = marks.len() > LONGEST_UNBROKEN_ROW && text.matches(is_cell_char).count() * 10 > marks.len() * 9;
    is_near_miss.then(|| Err(one_line::fault(&marks, number)))
}

/// The run inside Markdown's emphasis, or before the end of a sentence.
fn without_punctuation(run: &str) -> Option<&str> {
    let emphasised = run.strip_prefix("**").and_then(|run| run.strip_suffix("**"));
    // A full stop is no blank where the blanks are zeros.
    let before_full_stop = || run.strip_suffix('.').filter(|cells| is_number(cells) && cells.contains('0'));
    emphasised.or_else(|| run.strip_suffix('?')).or_else(before_full_stop)
}

/// 729 characters: for each cell of a 9×9 board, each digit or a blank in its place.
fn candidate_string(run: &str) -> Option<Vec<Mark>> {
    let side = Shape::CLASSIC.side();
    let pencil_mark = |places: &[u8]| {
        let listed = places.iter().zip(1..).try_fold(0, |listed, (&byte, digit)| match byte {
            b'.' | b'0' => Some(listed),
            _ => (char::from(byte).to_digit(10) == Some(digit)).then_some(listed * 10 + digit),
        })?;
        (listed > 0).then_some(Mark::Number(listed))
    };
    (run.len() == CLASSIC_CELLS * side).then(|| run.as_bytes().chunks(side).map(pencil_mark).collect())?
}
