//! Entries and notes saved beside a puzzle.

use sudoku_core::format::Puzzle;
use sudoku_core::{Cell, Shape};

use crate::{CLASSIC, classic, only, table};

fn cell(index: usize) -> Cell {
    Shape::CLASSIC.cell(index).unwrap()
}

/// Checks for the classic givens, a 4 entered in the third cell, and a note of 2 alone in the fourth.
#[track_caller]
fn assert_progress(puzzle: &Puzzle, lists_candidates: bool) {
    assert_eq!(puzzle.givens(), &classic());
    let entries: Vec<_> = puzzle.entries().iter().map(|entry| (entry.cell, entry.digit.get())).collect();
    assert_eq!(entries, [(cell(2), 4)]);
    assert_eq!((puzzle.notes(cell(3)).bits(), puzzle.notes_are_candidates()), (0b10, lists_candidates));
    // The placed digits leave 2 and 6 there.
    assert_eq!(puzzle.position().candidates(cell(3)).bits(), if lists_candidates { 0b10 } else { 0b10_0010 });
    assert_eq!(puzzle.game().candidates()[3], puzzle.position().candidates(cell(3)));
    assert_eq!(puzzle.game().values(), puzzle.position().grid());
}

#[test]
fn a_hodoku_line_lists_all_candidates() {
    assert_progress(&only(format!(":0000:x:53+4{}:614::", &CLASSIC[3..])), true);
}

#[test]
fn a_pencil_mark_grid_lists_all_candidates() {
    let puzzle = only(format!(":0000:x:53+4{}:614::", &CLASSIC[3..]));
    let word = |cell: Cell| match puzzle.givens()[cell] {
        Some(digit) => digit.to_string(),
        None if cell.index() == 2 => "u4".into(),
        None => puzzle.notes(cell).iter().map(|digit| digit.to_string()).collect(),
    };
    let words: Vec<String> = Shape::CLASSIC.cells().map(word).collect();
    let read = only(words.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>());
    assert!(read.notes_are_candidates() && read.entries() == puzzle.entries());
    assert_eq!((read.givens()[cell(3)], read.notes(cell(3)).bits()), (None, 0b10));
}

#[test]
fn sdk_sections_hold_entries_and_partial_notes() {
    let grid = table(&classic(), ".", "");
    let notes = format!(",,,2,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let puzzle = only(format!(
        "#A Ann\n#D Gentle\n[Puzzle]\n{grid}[State]\n534{}[PencilMarks]\n{notes}[Colours]\n{grid}",
        &grid[3..]
    ));
    assert_progress(&puzzle, false);
    assert_eq!(puzzle.title(), Some("Gentle"));
}

#[test]
fn opensudoku_holds_entries_and_partial_notes() {
    let cell = |(index, value): (usize, u8)| match (index, value) {
        (2, _) => "4|-|1|".into(),
        (3, _) => "0|2,|1|".into(),
        _ => format!("{value}|-|{}|", u8::from(value == 0)),
    };
    let data: String = classic().values().enumerate().map(cell).collect();
    let puzzle = only(format!(
        "<opensudoku><folder name='A &amp; B'><game data='version: 1&#10;{data}'/></folder></opensudoku>"
    ));
    assert_progress(&puzzle, false);
    assert_eq!(puzzle.title(), Some("A & B"));
}

#[test]
fn our_own_links_keep_the_position() {
    let game = only(format!(":0000:x:53+4{}:614::", &CLASSIC[3..])).game();
    assert_progress(&only(format!("Look: https://example.org/#{}.", game.to_link())), true);
}
