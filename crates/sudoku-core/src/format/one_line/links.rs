//! Links to this game, to Sudoku Exchange and to SudokuWiki.

use crate::format::error::miscount;
use crate::format::marks::{self, Mark};
use crate::format::scan::Scan;
use crate::format::{Puzzle, ReadError, Record};
use crate::game::Game;
use crate::{DigitSet, Shape};

const SHAPE: Shape = Shape::CLASSIC;

/// Whether a line that starts with `#` is the fragment of one of our links, and so no comment.
pub fn is_own_link(text: &str) -> bool {
    text.has("#p=") || text.has("#g=")
}

pub fn read(text: &str, line: usize) -> Option<Record> {
    if !text.has("=") {
        return None;
    }
    let value = |name: &str| {
        let (_, rest) = text.cut(name)?;
        Some(rest.until(|c| !c.is_ascii_alphanumeric() && c != '.'))
    };
    let saved = text.cut("#g=").map(|_| format!("g={}", value("#g=").unwrap_or("")));
    if let Some(game) = saved.and_then(|fragment| Game::from_link(&fragment)) {
        return Some(
            game.map(|game| Puzzle::of_game(&game, line)).map_err(|error| ReadError::at(line, error.to_string())),
        );
    }
    if let Some(code) = value("bd=S9B") {
        return Some(sudokuwiki(code.trim_end_any("."), line));
    }
    let exchange = value("?s=").or_else(|| value("&s=")).filter(|_| text.has("sudokuexchange") || text.has("/play"));
    if let Some(code) = exchange.filter(|code| code.has_such(char::is_alphabetic)) {
        return Some(exchange_short(code.trim_end_any("."), line));
    }
    let cells = value("#p=").or_else(|| value("?bd=")).or(exchange)?;
    // A full stop after the link ends a sentence.
    let cells = cells.before(".").filter(|cells| marks::is_number(cells)).unwrap_or(cells);
    Some(board(&marks::by_char(cells), line))
}

fn board(cells: &[Mark], line: usize) -> Record {
    if cells.len() != SHAPE.cell_count() {
        return Err(ReadError::at(line, miscount("the link", cells.len(), "cell", SHAPE.cell_count())));
    }
    marks::resolve(cells, SHAPE, &|_| line)
}

/// Each character is a number below 60: its units are a cell, and its tens count the blanks after it.
fn exchange_short(code: &str, line: usize) -> Record {
    let mut cells = Vec::new();
    for c in code.chars() {
        let number = c.to_digit(36).map(|number| number + if c.is_ascii_lowercase() { 26 } else { 0 });
        let Some(number @ ..60) = number else { return Err(damaged(line)) };
        cells.push(Mark::Number(number % 10));
        cells.resize(cells.len() + number as usize / 10, Mark::Empty);
    }
    board(&cells, line)
}

/// Each cell is two figures in base 36: a given, 9 more than an entry, or 18 more than a bit set of notes.
fn sudokuwiki(code: &str, line: usize) -> Record {
    let (mut cells, mut notes) = (Vec::new(), Vec::new());
    for start in (0..code.len()).step_by(2) {
        let number = code.get(start..start + 2).and_then(|pair| u32::from_str_radix(pair, 36).ok());
        let number = number.ok_or_else(|| damaged(line))?;
        cells.push(match number {
            ..10 => Mark::Number(number),
            10..19 => Mark::Entry(number as u8 - 9),
            _ => Mark::Empty,
        });
        notes.push(DigitSet::from_bits(number.saturating_sub(18).into()));
    }
    let mut puzzle = board(&cells, line)?;
    puzzle.set_notes(notes, false);
    Ok(puzzle)
}

fn damaged(line: usize) -> ReadError {
    ReadError::at(line, "the link is damaged")
}
