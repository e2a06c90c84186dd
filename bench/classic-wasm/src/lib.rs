//! The loop that the `chromium` benchmark times, the same natively and as WebAssembly.

use std::cell::RefCell;

use sudoku_core::solve::solve;
use sudoku_core::{Budget, Grid, Shape};

thread_local! {
    static VALUES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Adds a cell, `.` or a digit, to the batch of puzzles.
#[unsafe(no_mangle)]
pub extern "C" fn push_cell(character: u8) {
    VALUES.with_borrow_mut(|values| values.push(character.saturating_sub(b'0')));
}

/// Solves and empties the batch, counting each puzzle's solutions to two, and returns their total.
#[unsafe(no_mangle)]
pub extern "C" fn solve_batch() -> usize {
    let count = |values| {
        let puzzle = Grid::from_values(Shape::CLASSIC, values).expect("the sets hold 9×9 puzzles");
        solve(&puzzle, 2, &mut Budget::unlimited()).count()
    };
    VALUES.take().chunks(81).map(count).sum()
}
