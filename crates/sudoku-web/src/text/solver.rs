//! Import and the Solver.

use sudoku_core::format::{Format, Puzzle};
use sudoku_core::solve::{Outcome, Status};
use sudoku_core::{Grid, Level};

use super::play::{level_name, size};
use super::{cell_name, count};

pub const PASTE: &str = "Paste a puzzle";
pub const PASTE_EXAMPLE: &str = "A grid, a line of digits, spreadsheet cells or a link";
pub const OPEN_PASTED: &str = "Open pasted text";
pub const CHOOSE_FILE: &str = "Choose a file";
pub const NOTHING_PASTED: &str = "Paste a puzzle into the box first.";
pub const TYPE_IN: &str = "Type one in";
pub const CONTINUE: &str = "Continue typing";
pub const EXAMPLES: &str = "Examples";
pub const EXAMPLE_NAMES: [&str; 4] = ["9×9", "16×16", "50×50", "Unsolvable"];
pub const EXPORT_GAME: &str = "Export the puzzle you are playing";

pub const READING: &str = "Reading…";
pub const PICK: &str = "Pick a puzzle";
pub const GO_TO: &str = "Go to number";
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";
pub const FIRST_FAULT: &str = "Show the first fault";
pub const FILE_FORGOTTEN: &str = "That file is no longer open. Please open it again.";
pub const TOO_SMALL: &str = "A board below 4×4 is too small to play. The Solver can solve it.";

pub const PLAY: &str = "Play";
pub const SOLVE: &str = "Solve";
pub const UNSOLVE: &str = "Hide";
pub const EXPLAIN: &str = "Explain";
pub const EXPLAIN_STEPS: &str = "Explain step by step";
pub const MORE: &str = "More";
pub const EDIT: &str = "Edit";
pub const EDIT_GIVENS: &str = "Edit the givens";
pub const WATCH: &str = "Watch it solve";
pub const SAME_FILE: &str = "Others in this file";
pub const ANOTHER: &str = "Another puzzle";
pub const TYPE_THE_GIVENS: &str = "Pick a cell and type its given.";
pub const NOT_KNOWN_YET: &str = "Not known yet. Solve looks for longer.";
pub const LATIN_SQUARE: &str = "It has no boxes: it is a Latin square.";
pub const PROGRESS_KEPT: &str = "Its saved progress is kept.";

pub const EXPORT: &str = "Export";
pub const FORMAT: &str = "Format";
pub const AS_TEXT: &str = "The puzzle as text";
pub const COPY: &str = "Copy";
pub const DOWNLOAD: &str = "Download";
pub const NO_FORMAT: &str = "No text format can hold this board's boxes.";

pub const fn format_name(format: Format) -> &'static str {
    match format {
        Format::Line => "Line",
        Format::Grid => "Grid",
        Format::Sdk => ".sdk",
        Format::SizeFirst => "Size first",
        _ => format.id(),
    }
}

pub fn unreadable(cause: &str, other_faults: usize) -> String {
    match other_faults {
        0 => format!("That could not be read. {cause}"),
        _ => format!("That could not be read. {cause} It has {} after that.", count(other_faults, "more fault")),
    }
}

pub fn file_summary(puzzles: usize, faults: usize, is_whole: bool) -> String {
    let mut summary = count(puzzles, "puzzle") + ".";
    if faults > 0 {
        summary += &format!(" {} could not be read.", count(faults, "record"));
    }
    summary + if is_whole { "" } else { " The file has more, but only these fit in memory." }
}

pub fn list_name(index: usize, puzzle: &Puzzle) -> String {
    puzzle.title().map_or_else(|| format!("Puzzle {}", index + 1), |title| format!("{}. {title}", index + 1))
}

pub fn list_detail(puzzle: &Puzzle) -> String {
    let progress = if puzzle.entries().is_empty() { "" } else { ", in progress" };
    format!("{}, {}{progress}, line {}", size(puzzle.givens().shape()), givens(puzzle.givens()), puzzle.line())
}

fn givens(grid: &Grid) -> String {
    count(grid.filled().count(), "given")
}

pub const fn verdict(status: Status) -> &'static str {
    match status {
        Status::Unique => "One solution",
        Status::Multiple => "Several solutions",
        Status::None => "No solution",
        Status::Conflict => "Givens clash",
        _ => "Undecided",
    }
}

/// What follows the verdict, short enough to share a line with it.
pub fn finding(outcome: &Outcome, grid: &Grid, level: Option<Level>) -> String {
    let place = |cell| cell_name(grid.shape(), cell);
    match (outcome.status(), outcome.differing_cell(), &grid.clashes()[..]) {
        (Status::Unique, ..) => match level {
            Some(level) => format!("{}, with {}.", level_name(level), givens(grid)),
            None => givens(grid) + ".",
        },
        (Status::Multiple, Some(cell), _) => format!("They differ at {}.", place(cell)),
        (Status::None, ..) => "A given is wrong, though none clash.".into(),
        (_, _, [first, second]) => format!("See {} and {}.", place(*first), place(*second)),
        (_, _, all @ [first, ..]) => format!("{} are marked, from {}.", all.len(), place(*first)),
        _ if outcome.count() > 0 => "It has a solution, but time ran out before a second was ruled out.".into(),
        _ => "Time ran out. It may still have a solution.".into(),
    }
}

/// What the player can do about it.
pub const fn advice(status: Status, shows_solution: bool) -> &'static str {
    match status {
        Status::Multiple if shows_solution => "This is one of them.",
        Status::Multiple => "You can still play it: any completion that keeps the rules wins.",
        Status::Conflict => "A digit appears twice in a row, column or box, so there is no solution.",
        Status::None => "Check the givens against your source.",
        _ => "",
    }
}
