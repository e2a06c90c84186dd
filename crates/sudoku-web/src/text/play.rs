//! The play screen.

use sudoku_core::game::DecodeError;
use sudoku_core::{Cell, DigitSet, House, HouseKind, Level, Shape};

use crate::protocol::Mode;
use crate::scene::Picture;
use crate::store::{Answer, Origin, Save};

pub const SUDOKU: &str = "Sudoku";
pub const BOARD: &str = "Sudoku board";
pub const SOLVER: &str = "Solver";
pub const TIME: &str = "Time";
pub const PAUSE: &str = "Pause";
pub const PAUSED: &str = "Paused";
pub const RESUME: &str = "Resume";
pub const NEW_GAME: &str = "New game";
pub const MENU: &str = "Menu";
pub const CLOSE: &str = "Close";
pub const CANCEL: &str = "Cancel";
pub const BACK_TO_GAME: &str = "Back to the game";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const AUTO_NOTES: &str = "Auto notes";
pub const CHECK: &str = "Check";
pub const HINT: &str = "Hint";
pub const ERASE: &str = "Erase";
pub const ZOOM_IN: &str = "Zoom in";
pub const ZOOM_OUT: &str = "Zoom out";
pub const MODES: &str = "What the keys write";
pub const PAD: &str = "Number pad";
pub const LEFT: &str = " left";
pub const READ_HOUSE: [&str; 3] = ["Read this row", "Read this column", "Read this box"];
pub const COLOURS: [&str; 9] = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

pub const SOLVED: &str = "Solved!";
pub const PLAY_AGAIN: &str = "Play again";
pub const REVIEW: &str = "Review";
pub const SHARE: &str = "Share";
pub const NOT_SAVED: &str = "Not being saved";
pub const NO_ROOM: &str =
    "This browser will not store it all, so some will be gone when the page closes. Keep the file.";
pub const WORKING: &str = "One moment…";
pub const CANCELLED: &str = "Cancelled.";
pub const PROBLEM: &str = "That did not work";
pub const ENGINE_FAILED: &str =
    "Part of the game could not be loaded or has stopped. Check your connection and try again.";
pub const RESTARTED: &str = "Restarted. Your earlier attempt is in My games.";
pub const FULL_BUT_WRONG: &str = "The board is full, but some digits clash.";

pub const fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Beginner",
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
        _ => "Extreme",
    }
}

pub const fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Digit => "Digit",
        Mode::Corner => "Corner",
        Mode::Centre => "Centre",
        Mode::Colour => "Colour",
    }
}

pub const fn auto_notes(on: bool) -> &'static str {
    if on { "Auto notes on" } else { "Auto notes off" }
}

pub fn size(shape: Shape) -> String {
    format!("{0}×{0}", shape.side())
}

/// Such as `Easy 9×9`.
pub fn puzzle_name(level: Option<Level>, shape: Shape) -> String {
    format!("{} {}", level.map_or(SUDOKU, level_name), size(shape))
}

/// What sets a game apart, beyond its level and size.
pub fn game_detail(save: &Save) -> &str {
    match save.origin {
        Origin::Daily { .. } => "Daily puzzle",
        _ if save.answer == Answer::Several => "Several solutions",
        _ if save.answer == Answer::None => "No solution",
        _ if !save.title.is_empty() => &save.title,
        Origin::Practice => "Practice",
        _ if !save.game.shape().has_boxes() => "Latin square: no boxes",
        _ => "",
    }
}

pub fn game_summary(save: &Save) -> String {
    format!("{}. {}", puzzle_name(save.level, save.game.shape()), game_detail(save))
}

/// `04:12`, or `1:04:12` after an hour.
pub fn clock(ms: u64) -> String {
    let seconds = ms / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn solved_in(ms: u64) -> String {
    format!("Solved in {}.", clock(ms))
}

pub fn best_time(best_ms: Option<u64>, elapsed_ms: u64, assisted: bool) -> String {
    match (best_ms.map(clock), assisted) {
        (Some(best), false) if best_ms == Some(elapsed_ms) => format!("New best time: {best}"),
        (Some(best), false) => format!("Best time: {best}"),
        (Some(best), true) => format!("With help, so no record. Best time: {best}"),
        (None, true) => "With help, so no record.".into(),
        (None, false) => String::new(),
    }
}

pub fn checked(wrong: usize) -> String {
    match wrong {
        0 => "No wrong digits so far.".into(),
        1 => "1 digit is wrong. It is struck through.".into(),
        _ => format!("{wrong} digits are wrong. They are struck through."),
    }
}

pub fn answer_problem(save: &Save) -> Option<&'static str> {
    Some(match save.answer {
        Answer::Several => "This puzzle has several solutions. Any that keeps the rules wins.",
        Answer::None if save.game.givens().clashes().is_empty() => "This puzzle has no solution.",
        Answer::None => "This puzzle has no solution: the marked givens clash.",
        Answer::Undecided => "No solution was found in time, so only clashes can be shown.",
        _ => return None,
    })
}

pub fn bad_link(error: DecodeError) -> String {
    format!("This link cannot be opened: {error}.")
}

pub fn bad_save(error: DecodeError) -> String {
    format!("A saved game was set aside: {error}.")
}

fn place(shape: Shape, cell: Cell) -> String {
    format!("Row {}, column {}", shape.row(cell) + 1, shape.column(cell) + 1)
}

pub fn places(shape: Shape, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| place(shape, cell) + ". ").collect()
}

/// A cell as a screen reader says it.
pub fn cell(picture: &Picture, cell: Cell) -> String {
    let look = &picture.looks[cell.index()];
    let mut words = place(picture.shape(), cell) + ", " + &value(picture, cell);
    for (notes, name) in [(look.corner, ", notes"), (look.centre, ", centre notes")] {
        words += if notes == 0 { "" } else { name };
        for digit in DigitSet::from_bits(notes).iter() {
            words = words + " " + &picture.symbol(digit.get());
        }
    }
    let colour = COLOURS.get(usize::from(look.colour).wrapping_sub(1)).copied().unwrap_or_default();
    for (applies, word) in
        [(look.given, "given"), (look.clash, "clash"), (look.wrong, "wrong"), (look.colour != 0, colour)]
    {
        if applies {
            words = words + ", " + word;
        }
    }
    words
}

fn value(picture: &Picture, cell: Cell) -> String {
    match picture.looks[cell.index()].digit {
        0 => "empty".into(),
        digit => picture.symbol(digit),
    }
}

pub fn house(picture: &Picture, house: House) -> String {
    let kind = match house.kind() {
        HouseKind::Row => "Row",
        HouseKind::Column => "Column",
        _ => "Box",
    };
    let mut words = format!("{kind} {}", house.index() + 1);
    for (index, cell) in picture.shape().cells_in(house).enumerate() {
        words = words + if index == 0 { ": " } else { ", " } + &value(picture, cell);
    }
    words
}
