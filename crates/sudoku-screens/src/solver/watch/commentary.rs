//! What is said of a method and of each of its moves.

use sudoku_core::solve::watch::{Counts, Event, Goal, Method};
use sudoku_core::{House, HouseKind};
use sudoku_draw::Picture;
use sudoku_protocol::words::{self, Message};

pub const fn name(method: Method) -> Message {
    match method {
        Method::Backtracking => words::METHOD_BACKTRACKING,
        Method::FewestCandidates => words::METHOD_FEWEST_CANDIDATES,
        Method::Propagation => words::METHOD_PROPAGATION,
        _ => words::METHOD_DANCING_LINKS,
    }
}

pub const fn about(method: Method) -> Message {
    match method {
        Method::Backtracking => words::METHOD_BACKTRACKING_ABOUT,
        Method::FewestCandidates => words::METHOD_FEWEST_CANDIDATES_ABOUT,
        Method::Propagation => words::METHOD_PROPAGATION_ABOUT,
        _ => words::METHOD_DANCING_LINKS_ABOUT,
    }
}

pub fn event(picture: &Picture, event: Event) -> Message {
    let symbol = |digit| words::symbol(picture.symbols, digit);
    let name = |cell| picture.shape.cell_message(cell);
    match event {
        Event::Guess(moved) => words::WatchGuess { digit: symbol(moved.digit), cell: name(moved.cell) }.into(),
        Event::Forced(moved, Goal::House(house, _)) => {
            words::WatchOnlyPlace { house: house_name(house), digit: symbol(moved.digit), cell: name(moved.cell) }
                .into()
        }
        Event::Forced(moved, _) => words::WatchOnlyDigit { digit: symbol(moved.digit), cell: name(moved.cell) }.into(),
        Event::Undo(moved) => words::WatchUndo { digit: symbol(moved.digit), cell: name(moved.cell) }.into(),
        Event::DeadEnd(Goal::Cell(cell)) => words::WatchNoDigit { cell: name(cell) }.into(),
        Event::DeadEnd(Goal::House(house, digit)) => {
            words::WatchNoPlace { house: house_name(house), digit: symbol(digit) }.into()
        }
        Event::Solved => words::WATCH_SOLVED,
        _ => words::WATCH_NO_SOLUTION,
    }
}

fn house_name(house: House) -> Message {
    let number = house.index() + 1;
    match house.kind() {
        HouseKind::Row => words::WatchRow { number }.into(),
        HouseKind::Column => words::WatchColumn { number }.into(),
        _ => words::WatchBox { number }.into(),
    }
}

/// Each count, with its name.
pub fn counts(counts: Counts) -> [(Message, Message); 3] {
    [
        (words::WATCH_GUESSES, words::WatchCount { count: counts.guesses }.into()),
        (words::WATCH_BACKTRACKS, words::WatchCount { count: counts.backtracks }.into()),
        (words::WATCH_STEPS, words::WatchCount { count: counts.steps }.into()),
    ]
}

/// What a screen reader hears when the search stands still.
pub fn with_counts(text: Message, counts: Counts) -> Message {
    let Counts { guesses, backtracks, steps, .. } = counts;
    let spoken = (steps > 0).then(|| words::WatchSpokenCounts { guesses, backtracks, steps }.into());
    words::sentences([text].into_iter().chain(spoken))
}
