//! The menu, New game, Settings and Help.

use std::fmt::Display;

use sudoku_core::{Level, Shape};

use crate::store::Mistakes;

pub const BACK: &str = "Back";
pub const DAILY: &str = "Daily puzzles";
pub const MY_GAMES: &str = "My games";
pub const LEARN: &str = "Learn";
pub const SOLVER: &str = "Solver";
pub const STATISTICS: &str = "Statistics";
pub const BACKUP: &str = "Backup";
pub const SETTINGS: &str = "Settings";
pub const HELP: &str = "Help";
pub const THIS_PUZZLE: &str = "This puzzle";
pub const FILL_NOTES: &str = "Fill notes";
pub const LONE_NOTES: &str = "Enter lone notes";
pub const SHARE: &str = "Share";
pub const PRINT: &str = "Print";
pub const RESTART: &str = "Restart";

pub const SIZE: &str = "Size";
pub const OTHER_SIZE: &str = "Other";
pub const SIDE: &str = "Cells to a side";
pub const OWN_PUZZLE: &str = "Your own puzzle";
pub const MAKING: &str = "Making a puzzle…";
pub const SOLVING: &str = "Solving…";
pub const NO_GAME: &str = "There is no game yet. Start one with New game.";
pub const BAD_DATE: &str = "There is no daily puzzle for that date. Check this device's clock.";

pub const fn level_needs(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Many givens; just find where a digit fits",
        Level::Easy => "Singles at most; no notes needed",
        Level::Medium => "Up to pairs, pointing and claiming",
        Level::Hard => "Up to triples, fish, wings and rectangles",
        Level::Expert => "Up to chains and almost locked sets",
        _ => "Forcing chains and nets",
    }
}

pub fn describe_shape(shape: Option<Shape>) -> String {
    match shape.map(|shape| (shape.side(), shape.box_rows(), shape.box_columns())) {
        Some((side, 1, _)) => format!("{side} is prime, so this is a Latin square: rows and columns, but no boxes."),
        Some((side, rows, columns)) => format!("{side}×{side} cells, in boxes of {rows}×{columns}."),
        None => "Choose a side from 4 to 64.".into(),
    }
}

pub fn bad_level(level: &str) -> String {
    format!("“{}” is not a level. Use beginner, easy, medium, hard, expert or extreme.", excerpt(level))
}

pub fn bad_size(size: &str) -> String {
    format!("“{}” is not a size. Use a whole number from 4 to 64.", excerpt(size))
}

fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(40)]
}

/// An error from the core, as a sentence.
pub fn sentence(error: &dyn Display) -> String {
    let mut text = format!("{error}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub const THEME: &str = "Theme";
pub const THEMES: [(&str, &str); 3] = [("auto", "Automatic"), ("light", "Light"), ("dark", "Dark")];
pub const MISTAKES: &str = "Show mistakes";
pub const MISTAKE_KINDS: [(&str, &str); 3] = [("off", "Off"), ("clashes", "Clashes"), ("wrong", "Wrong digits")];
pub const INPUT: &str = "Input order";
pub const INPUT_ORDERS: [(&str, &str); 2] = [("cell-first", "Cell first"), ("digit-first", "Digit first")];
pub const HIGHLIGHTS: &str = "Highlight peers and same digits";
pub const CLOCK: &str = "Show the clock";
pub const TIDY_NOTES: &str = "Clear notes when a digit is placed";
pub const LEFT_HANDED: &str = "Left-handed layout";
pub const LETTERS: &str = "Letters above 9, up to 25×25";

pub const fn mistakes_remark(mistakes: Mistakes) -> &'static str {
    match mistakes {
        Mistakes::Off => "Nothing is marked until you press Check.",
        Mistakes::Clashes => "A digit that appears twice in a row, column or box is flagged.",
        Mistakes::Wrong => "Every entry is checked, so these games set no best time.",
    }
}

pub const HELP_SECTIONS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Touch and mouse",
        &[
            ("Hold a pad key", "A note instead of a digit, or the other way round"),
            ("Drag", "Select many cells; with a finger, hold first"),
            ("Ctrl+click", "Add a cell to the selection"),
            ("Pinch, Ctrl+wheel", "Zoom a board above 9×9"),
            ("Paste or drop", "Open a puzzle from text or a file"),
        ],
    ),
    (
        "Keys for writing",
        &[
            ("1 to 9", "Write; above 9, type both figures"),
            ("Shift+digit", "Corner note"),
            ("Ctrl+digit", "Centre note"),
            ("Backspace, Delete, 0", "Erase"),
            ("Z, X, C, V", "Digit, corner, centre or colour mode"),
            ("Space", "Next mode"),
            ("A", "Auto notes on or off"),
            ("F", "Fill notes once"),
            ("S", "Enter lone notes as answers"),
            ("Ctrl+Z, Ctrl+Y", "Undo, redo; Cmd on a Mac"),
        ],
    ),
    (
        "Keys for moving",
        &[
            ("Arrows", "Move; with Shift, select more"),
            ("Home, End", "Start or end of the row; with Ctrl, of the board"),
            ("Page Up, Page Down", "Top or bottom of the column"),
            ("Ctrl+A", "Select all"),
            ("+, −", "Zoom a board above 9×9"),
            ("R, T, Y", "Have a screen reader read the row, column or box"),
        ],
    ),
    (
        "Keys for the game",
        &[
            ("H", "Hint; again for more"),
            ("K", "Check"),
            ("P", "Pause"),
            ("N", "New puzzle"),
            ("M", "Menu"),
            ("?", "This help"),
            ("Esc", "Close"),
        ],
    ),
];
