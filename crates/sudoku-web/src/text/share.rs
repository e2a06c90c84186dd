//! Sharing and printing.

use sudoku_core::{Date, Level, Shape};

use super::count;
use super::play::{SUDOKU, clock, puzzle_name};
use crate::store::Record;

pub const WHAT_TO_SHARE: &str = "What to share";
pub const PUZZLE_OR_POSITION: [(&str, &str); 2] = [("puzzle", "The puzzle"), ("position", "My position")];
pub const LINK: &str = "Link";
pub const SEND: &str = "Send";
pub const COPY_LINK: &str = "Copy link";
pub const CODE: &str = "QR code of the link";
pub const SCAN_PUZZLE: &str = "Scan to open this puzzle on a phone.";
pub const SCAN_POSITION: &str = "Scan to carry on with your digits and notes on a phone.";
pub const TOO_LONG: &str = "This link is too long for a QR code, but it can be sent or copied.";
pub const EMBED: &str = "Put this game on your own site";

pub const YOUR_RESULT: &str = "Your result";
pub const COPY: &str = "Copy";
pub const NO_SPOILERS: &str = "It comes with a link to the empty puzzle, and gives nothing away.";
pub const NO_RESULT: &str = "Solve a daily puzzle to have a result to share.";

pub const WHAT_TO_PRINT: &str = "What to print";
pub const PUZZLE_OR_BOOKLET: [(&str, &str); 2] = [("puzzle", "This puzzle"), ("booklet", "A new booklet")];
pub const WITH_PROGRESS: &str = "With my digits and notes";
pub const WITH_ANSWERS: &str = "Add answer pages";
pub const LEVEL: &str = "Level";
pub const COUNT: &str = "Number of puzzles";
pub const PER_PAGE: &str = "Puzzles to a page";
pub const PAPER: &str = "Fits A4 and Letter. Each puzzle has a QR code that opens it for hints.";
pub const MAKING_BOOKLET: &str = "Making the booklet…";
pub const NO_ANSWER: &str = "This puzzle has no single known solution, so there is no answer to print.";
pub const SCAN_FOR_HINTS: &str = "Scan for hints";
pub const NO_CODE: &str = "Too large for a QR code";
pub const ANSWER: &str = "Answer";

pub fn invitation(level: Option<Level>, shape: Shape) -> String {
    format!("A puzzle for you: {}", puzzle_name(level, shape))
}

pub fn bad_count(most: usize) -> String {
    format!("Choose from 1 to {most} puzzles of this size.")
}

pub fn result(record: &Record, date: Date, streak: usize) -> String {
    let times = |number: u64, noun| if number == 0 { format!("no {noun}s") } else { count(number as usize, noun) };
    let mut text = format!(
        "Daily {SUDOKU} {date}, {}\nSolved in {} with {} and {}",
        puzzle_name(record.level, record.shape),
        clock(record.elapsed_ms),
        times(record.hints, "hint"),
        times(record.checks, "check"),
    );
    if streak > 1 {
        text += &format!("\n{streak} days in a row");
    }
    text
}
