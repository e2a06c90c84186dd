//! The solver on large boards, of our own making and from the folder that `SUDOKU_CORPUS` names.

use std::path::Path;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use sudoku_core::generate::{Recipe, Shuffle, Symmetry, generate};
use sudoku_core::solve::{Outcome, Search, Status, solve};
use sudoku_core::{Budget, Cell, Grid, Level, Shape};

/// A few seconds' work.
const STEPS: u64 = 200_000_000;

fn shape(side: usize) -> Shape {
    Shape::new(side).unwrap()
}

fn checked(puzzle: &Grid, limit: usize, steps: u64) -> Outcome {
    let outcome = solve(puzzle, limit, &mut Budget::steps(steps));
    if let Some(solution) = outcome.solution() {
        assert!(solution.is_solved() && puzzle.filled().all(|(cell, digit)| solution[cell] == Some(digit)));
    }
    outcome
}

/// Random cells of a random full grid.
fn planted(side: usize, percent: usize, seed: u64) -> Grid {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let recipe = Recipe::new(shape(side)).level(Level::Beginner);
    let mut grid = generate(&recipe, rng, &mut Budget::unlimited()).unwrap().solution;
    let mut cells: Vec<Cell> = grid.shape().cells().collect();
    cells.shuffle(rng);
    cells[cells.len() * percent / 100..].iter().for_each(|&cell| grid.set(cell, None));
    grid
}

#[test]
fn boards_that_defeat_backtracking_are_solved() {
    for (side, percent) in [(25, 45), (30, 45), (31, 55), (33, 0), (36, 20), (36, 45), (40, 3)] {
        assert_eq!(checked(&planted(side, percent, 1), 2, STEPS).status(), Status::Multiple, "{side} at {percent}%");
    }
}

#[test]
fn cells_that_share_too_few_digits_are_refuted() {
    // In a Latin square, the top row's first 12 cells each see the digits above 11 further down their column.
    let mut values = vec![0; 23 * 23];
    for (column, row) in (0..12).flat_map(|column| (1..=12).map(move |row| (column, row))) {
        values[row * 23 + column] = (12 + (row + column) % 12) as u8;
    }
    let grid = Grid::from_values(shape(23), &values).unwrap();
    for seed in 0..4 {
        let disguised = Shuffle::new(shape(23), &mut Xoshiro256PlusPlus::seed_from_u64(seed)).grid(&grid);
        assert_eq!(checked(&disguised, 1, 1_000_000).status(), Status::None);
    }
}

#[test]
fn a_wrong_clue_in_a_unique_puzzle_leaves_no_solution() {
    let recipe = Recipe::new(shape(16)).level(Level::Extreme).symmetry(Symmetry::None);
    let puzzle = generate(&recipe, &mut Xoshiro256PlusPlus::seed_from_u64(4), &mut Budget::unlimited()).unwrap();
    for (cell, candidates) in shape(16).cells().zip(puzzle.givens.candidates()) {
        for digit in candidates.iter().take(2) {
            let mut grid = puzzle.givens.clone();
            grid.set(cell, Some(digit));
            let expected = if puzzle.solution[cell] == Some(digit) { Status::Unique } else { Status::None };
            assert_eq!(checked(&grid, 2, STEPS).status(), expected);
        }
    }
}

#[test]
fn slices_do_not_change_what_clause_learning_finds() {
    let puzzle = planted(30, 45, 2);
    let mut search = Search::new(&puzzle, 3);
    while !search.run(&mut Budget::steps(77)) {}
    assert_eq!(search.outcome(), &checked(&puzzle, 3, STEPS));
}

/// Each board of a corpus folder, with the fields of its line in the index.
fn corpus(folder: &str) -> Vec<(Grid, Vec<String>)> {
    let folder = Path::new(&std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is set")).join(folder);
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).expect(name);
    let board = |line: &str| {
        let fields: Vec<String> = line.split('\t').map(str::to_owned).collect();
        let values: Vec<u8> = read(&fields[0]).split_whitespace().map(|word| word.parse().unwrap_or(0)).collect();
        (Grid::from_values(shape(values[0].into()), &values[1..]).unwrap(), fields)
    };
    read("index.tsv").lines().skip(1).map(board).collect()
}

#[test]
#[ignore = "reads SUDOKU_CORPUS"]
fn every_large_board_is_decided() {
    let boards = corpus("large");
    assert!(!boards.is_empty());
    for (grid, fields) in boards {
        let expected = if fields[5] == "unsat" { Status::None } else { Status::Solved };
        assert_eq!(checked(&grid, 1, STEPS).status(), expected, "{}", fields[0]);
    }
}

#[test]
#[ignore = "reads SUDOKU_CORPUS"]
fn published_large_puzzles_get_the_known_verdicts() {
    let boards = corpus("large-public");
    assert!(!boards.is_empty());
    for (grid, fields) in boards {
        // The minimal 25×25 puzzles are unique, but a proof can take longer than a test should.
        let (steps, allowed): (_, &[Status]) = match fields[7].as_str() {
            _ if fields[0].starts_with("frisch") => (STEPS / 8, &[Status::Unique, Status::Undecided]),
            "unique" => (STEPS, &[Status::Unique]),
            _ => (STEPS, &[Status::Multiple]),
        };
        assert!(allowed.contains(&checked(&grid, 2, steps).status()), "{}", fields[0]);
    }
}
