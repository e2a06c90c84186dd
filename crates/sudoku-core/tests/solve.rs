//! The solver's verdicts, through its public entry point.

use sudoku_core::solve::{Outcome, Status, solve};
use sudoku_core::{Budget, Grid, Shape};

fn outcome(side: usize, values: &[u8], limit: usize) -> Outcome {
    solve(&Grid::from_values(Shape::new(side).unwrap(), values).unwrap(), limit, &mut Budget::unlimited())
}

#[test]
fn empty_boards_have_the_known_numbers_of_solutions() {
    for (side, count) in [(1, 1), (2, 2), (3, 12), (4, 288), (5, 161_280)] {
        assert_eq!(outcome(side, &vec![0; side * side], usize::MAX).count(), count);
    }
}

#[test]
fn each_verdict_is_told_apart() {
    assert_eq!(outcome(2, &[1, 0, 0, 0], 2).status(), Status::Unique);
    assert_eq!(outcome(2, &[1, 0, 0, 0], 1).status(), Status::Solved);
    assert_eq!(outcome(2, &[0, 0, 0, 0], 2).status(), Status::Multiple);
    assert_eq!(outcome(2, &[1, 0, 0, 2], 2).status(), Status::None);
    assert_eq!(outcome(2, &[1, 1, 0, 0], 2).status(), Status::Conflict);
}

#[test]
fn running_out_of_budget_is_undecided() {
    let outcome = solve(&Grid::empty(Shape::new(25).unwrap()), 2, &mut Budget::steps(10));
    assert_eq!(outcome.status(), Status::Undecided);
}

#[test]
fn the_differing_cell_is_one_that_is_open() {
    let outcome = outcome(4, &[1, 2, 3, 4, 3, 4, 1, 2, 0, 1, 0, 3, 0, 3, 0, 1], 9);
    assert_eq!((outcome.count(), outcome.differing_cell().map(|cell| cell.index())), (2, Some(8)));
}
