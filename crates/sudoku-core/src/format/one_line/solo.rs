//! Game ids of Solo, from Simon Tatham's puzzle collection: `3x3:b9_3_1…`.

use crate::Shape;
use crate::format::error::miscount;
use crate::format::marks::{self, Mark};
use crate::format::scan::Scan;
use crate::format::{ReadError, Record};

const VARIANTS: [(&str, &str); 3] = [("x", "diagonal (X)"), ("j", "jigsaw"), ("k", "killer")];

pub fn read(text: &str, line: usize) -> Option<Record> {
    text.parts(" \t#\"`<>").find_map(|word| game_id(&word.swap("%3A", ":"), line))
}

fn game_id(word: &str, line: usize) -> Option<Record> {
    let (parameters, cells) = word.cut(":")?;
    let (rows, rest) = leading_number(parameters)?;
    let (columns, options) = match rest.after("x").and_then(leading_number) {
        Some(found) => found,
        None => (1, rest.has("j").then_some(rest)?),
    };
    let is_code = cells.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let is_word = cells.len() > 1 && !cells.begins("z") && !cells.has_such(|c: char| c.is_ascii_digit());
    if !is_code || is_word || cells.is_empty() {
        return None;
    }
    Some(board(rows, columns, options, cells, line).map_err(|cause| ReadError::at(line, cause)).flatten())
}

fn board(rows: usize, columns: usize, options: &str, mut text: &str, line: usize) -> Result<Record, String> {
    if let Some((_, name)) = VARIANTS.iter().find(|(letter, _)| options.has(letter)) {
        return Err(format!("this is a {name} Sudoku, and only the classic rules are supported"));
    }
    let shape = Shape::with_boxes(rows, columns).map_err(|error| error.to_string())?;
    let (mut cells, mut count) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().first() {
        let (mark, run, rest) = match leading_number(text) {
            Some((number, rest)) => (Mark::of_number(number), 1, rest),
            None => (Mark::Empty, usize::from(byte.saturating_sub(b'a' - 1)), &text[1..]),
        };
        count += run;
        cells.resize(count.min(shape.cell_count()), mark);
        text = rest;
    }
    if count != shape.cell_count() {
        return Err(miscount("the Solo game", count, "cell", shape.cell_count()));
    }
    Ok(marks::resolve(&cells, shape, &|_| line))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_at(text.run_of(u8::is_ascii_digit));
    Some((number.number()?, rest))
}
