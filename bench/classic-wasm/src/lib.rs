//! The loop that the `chromium` benchmark times, the same natively and as WebAssembly.

use std::cell::RefCell;

use sudoku_core::solve::solve;
use sudoku_core::{Budget, Grid, Shape};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static VALUES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static BATCH: RefCell<Vec<Grid>> = const { RefCell::new(Vec::new()) };
}

/// Adds a cell, `.` or a digit, to the batch of puzzles.
#[unsafe(no_mangle)]
pub extern "C" fn push_cell(character: u8) {
    VALUES.with_borrow_mut(|values| {
        values.push(character.saturating_sub(b'0'));
        if let Ok(puzzle) = Grid::from_values(Shape::CLASSIC, values) {
            BATCH.with_borrow_mut(|batch| batch.push(puzzle));
            values.clear();
        }
    });
}

/// Solves and empties the batch, counting each puzzle's solutions to two, and returns their total.
#[unsafe(no_mangle)]
pub extern "C" fn solve_batch() -> usize {
    BATCH.take().iter().map(|puzzle| solve(puzzle, 2, &mut Budget::unlimited()).count()).sum()
}
