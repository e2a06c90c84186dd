//! The words around a hint or an explained solution. Those of the steps themselves are in `sudoku_core::logic`.

use sudoku_core::{Cell, Shape};

use super::{cell_name, count};

pub const WHERE_TO_LOOK: &str = "Where to look";
pub const MORE: &str = "Tell me more";
pub const SHOW_WHY: &str = "Show me";
pub const CROSS_OUT: &str = "Cross out";
pub const DETAILS: &str = "Details";
pub const NEXT: &str = "Next";
pub const BACK: &str = "Back";
pub const SKIP: &str = "Skip";
pub const LEARN: &str = "Learn";
pub const LINK_KEY: &str = "Solid line: one end must be true. Dashed: not both.";
pub const FOLLOW_THE_NET: &str = "Details follows it one digit at a time.";
pub const SEVERAL_SOLUTIONS: &str = " This puzzle has several solutions, and any of them counts.";
pub const UNCHECKED: &str = " This board was too hard to solve in time, so your entries have not been checked.";

pub const NO_STEP: &str = "No step to show";
pub const OUT_OF_BUDGET: &str =
    "The search for a step that can be explained ran out of time. You can have the shaded cell revealed instead.";
pub const FREE_CHOICE: &str = "This puzzle has several solutions, so logic cannot finish it: somewhere you are free \
    to choose. You can have a digit that works revealed for the shaded cell.";
pub const NO_STEP_OR_SOLUTION: &str = "Neither a step nor a solution could be found in time for this board.";
pub const REVEAL: &str = "Reveal a cell";
pub const REVEALED: &str = "From the solution";

pub const MISTAKE: &str = "A mistake comes first";
pub const REWIND: &str = "Rewind";
pub const NO_SOLUTION: &str = "No solution";
pub const UNSOLVABLE: &str = "This puzzle has no solution, so there is nothing to explain. Check its givens.";
pub const GIVENS_CLASH: &str = "This puzzle has no solution: the flagged givens clash.";

pub const EXPLAIN: &str = "Explain";
pub const SOLUTION: &str = "Solution";
pub const WORKING_OUT: &str = "Working out the steps…";

pub const LIST: &str = "List";
pub const ALL_STEPS: &str = "All steps";
pub const CHOOSE_STEP: &str = "Choose a step to see it on the board.";

pub fn place(symbol: &str) -> String {
    format!("Place the {symbol}")
}

pub fn numbered(name: &str, part: usize, parts: usize) -> String {
    format!("{name}: part {part} of {parts}")
}

pub fn step_of(name: &str, step: usize, steps: usize) -> String {
    format!("Step {step} of {steps}: {name}")
}

pub fn singles(number: usize) -> String {
    count(number, "single")
}

pub fn revealed(shape: Shape, cell: Cell, symbol: &str) -> String {
    format!("The {symbol} goes in {}. This was looked up, not worked out.", cell_name(shape, cell))
}

pub fn wrong_entry(shape: Shape, cell: Cell, symbol: &str, clashes: bool) -> String {
    let how = if clashes { "and it clashes with another" } else { "although it clashes with nothing" };
    format!("The {symbol} in {} is wrong, {how}. ", cell_name(shape, cell))
}

pub fn struck_wrongly(shape: Shape, cell: Cell) -> String {
    format!("The digit that belongs in {} has been crossed out of its candidates. ", cell_name(shape, cell))
}

pub fn way_back(others: usize, moves: usize) -> String {
    let others = if others == 0 { String::new() } else { format!("{} followed. ", count(others, "more mistake")) };
    format!("{others}Put it right yourself, or rewind {} to before it.", count(moves, "move"))
}

/// The heading and the words for the end of an explained solution.
pub fn ending(solved: bool, gave_up: bool, steps: usize) -> (&'static str, String) {
    let steps = count(steps, "step");
    match (solved, gave_up) {
        (true, _) => ("Solved", format!("Logic finished the puzzle in {steps}.")),
        (_, true) => (NO_STEP, format!("After {steps}, the search for another ran out of time.")),
        _ => (NO_STEP, format!("After {steps}, no more follow: the puzzle has several solutions.")),
    }
}
