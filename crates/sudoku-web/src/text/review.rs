//! Review.

use sudoku_core::Cell;
use sudoku_core::game::EventKind;

use super::play::{clock, places};
use super::{cell_name, count};
use crate::scene::Picture;
use crate::store::Save;

pub const TIMELINE: &str = "Timeline";
pub const PLAY: &str = "Play";
pub const STEP_BACK: &str = "Step back";
pub const STEP_FORWARD: &str = "Step forward";
pub const NEXT_MOMENT: &str = "Next moment";
pub const TO_THE_END: &str = "To the end";
pub const DONE: &str = "Done";
pub const MORE: &str = "More detail";
pub const PRACTISE: &str = "Practise";
pub const MISTAKE: &str = "Mistake";
pub const HINT: &str = "You took a hint";
pub const NO_STEP: &str = "No step by logic was found here.";
pub const GONE: &str = "This game's replay is no longer stored.";

pub fn solved(ms: u64) -> String {
    format!("Solved in {}", clock(ms))
}

fn tally(number: usize, noun: &str) -> String {
    if number == 0 { format!("No {noun}s") } else { count(number, noun) }
}

pub fn pauses(pauses: usize, ms: u64) -> String {
    tally(pauses, "long pause") + &if pauses == 0 { String::new() } else { format!(", taking {}", clock(ms)) }
}

pub fn mistakes(mistakes: usize) -> String {
    tally(mistakes, "mistake")
}

pub fn help(save: &Save) -> String {
    let hints = tally(save.count(EventKind::Hint) as usize, "hint");
    match save.count(EventKind::Check) as usize {
        0 => hints,
        checks => format!("{hints}, {}", count(checks, "check")),
    }
}

pub const fn event(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Enter => "Digit",
        EventKind::Note => "Notes",
        EventKind::Colour => "Colour",
        EventKind::Erase => "Erased",
        EventKind::Deduce => "Hint applied",
        EventKind::Undo => "Undo",
        EventKind::Redo => "Redo",
        EventKind::Check => "You had the board checked",
        _ => "Head start",
    }
}

/// What has just become of `cells`.
pub fn change(picture: &Picture, cells: &[Cell]) -> String {
    let (Some(&cell), shape) = (cells.first(), picture.shape()) else { return String::new() };
    let what = match picture.looks[cell.index()].digit {
        0 => "Cleared".into(),
        digit => picture.symbol(digit) + " in",
    };
    let others =
        if cells.len() > 1 { format!(", and {}", count(cells.len() - 1, "other cell")) } else { String::new() };
    format!("{what} {}{others}. ", cell_name(shape, cell))
}

pub fn progress(right: usize, all: usize) -> String {
    format!("{right} of {all} done.")
}

pub fn stood(ms: u64) -> String {
    format!("It was wrong, and stayed for {}.", clock(ms))
}

pub fn pause(ms: u64) -> String {
    format!("Long pause, {}", clock(ms))
}

pub fn easiest_step(name: &str) -> String {
    format!("Easiest step: {name}.")
}

pub fn held_up(picture: &Picture, cells: &[Cell]) -> String {
    let first = places(picture.shape(), &cells[..cells.len().min(1)]);
    format!("{first}A mistake was in the way, so the first step was to take it back.")
}

pub fn practise(technique: &str) -> String {
    format!("{PRACTISE}: {technique}")
}
