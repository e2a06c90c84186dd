//! Every engine against Dancing Links, on random boards and on the published 9×9 sets.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use sudoku_core::solve::watch::{Event, Method, Stepper};
use sudoku_core::solve::{Search, Status, solve};
use sudoku_core::{Budget, Cell, Grid, Shape};

const LIMIT: usize = 40;

fn solutions(puzzle: &Grid, method: Method, limit: usize) -> Vec<Grid> {
    let mut stepper = Stepper::new(puzzle, method);
    let next = || (stepper.run(&mut Budget::unlimited()) == Some(Event::Solved)).then(|| stepper.grid().clone());
    std::iter::from_fn(next).take(limit).collect()
}

fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    solution.is_solved() && puzzle.filled().all(|(cell, digit)| solution[cell] == Some(digit))
}

/// Part of a random solved board. A third of them get a wrong clue, which may or may not clash.
fn random_puzzle(shape: Shape, percent_given: usize, seed: u64) -> Grid {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.shuffle(rng);
    let mut start = Grid::empty(shape);
    for (&cell, digit) in cells.iter().zip(shape.digits().iter().take(shape.side() - 1)) {
        start.set(cell, Some(digit));
    }
    let mut puzzle = solutions(&start, Method::DancingLinks, 1).pop().unwrap_or(start);
    cells.shuffle(rng);
    let emptied = &cells[cells.len() * percent_given / 100..];
    emptied.iter().for_each(|&cell| puzzle.set(cell, None));
    let wrong = match rng.random_range(0..6) {
        0 => shape.digit(rng.random_range(1..=shape.side())),
        1 => puzzle.candidates()[emptied[0].index()].first(),
        _ => None,
    };
    puzzle.set(emptied[0], wrong);
    puzzle
}

fn puzzles(boxes: &'static [(usize, usize)], percent_given: std::ops::Range<usize>) -> impl Strategy<Value = Grid> {
    (prop::sample::select(boxes), percent_given, any::<u64>()).prop_map(|((rows, columns), given, seed)| {
        random_puzzle(Shape::with_boxes(rows, columns).unwrap(), given, seed)
    })
}

fn assert_agrees_with_the_oracle(puzzle: &Grid) {
    let expected = solutions(puzzle, Method::DancingLinks, LIMIT);
    let outcome = solve(puzzle, LIMIT, &mut Budget::unlimited());
    assert_eq!(outcome.count(), expected.len());
    assert_eq!(outcome.status() == Status::Conflict, !puzzle.clashes().is_empty());
    assert!(expected.iter().chain(outcome.solution()).all(|solution| completes(solution, puzzle)));
    assert_eq!(outcome.differing_cell().is_some(), expected.len() > 1);
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_classic_engine_counts_like_the_oracle(puzzle in puzzles(&[(3, 3)], 25..55)) {
        assert_agrees_with_the_oracle(&puzzle);
    }

    #[test]
    fn small_boards_count_like_the_oracle(
        puzzle in puzzles(&[(1, 1), (1, 2), (1, 3), (2, 2), (1, 5), (2, 3), (3, 2), (1, 7), (2, 4), (1, 9)], 20..70)
    ) {
        assert_agrees_with_the_oracle(&puzzle);
    }
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn larger_boards_count_like_the_oracle(puzzle in puzzles(&[(2, 5), (3, 4), (4, 4)], 45..65)) {
        assert_agrees_with_the_oracle(&puzzle);
    }

    #[test]
    fn every_watchable_method_finds_the_same_solutions(puzzle in puzzles(&[(2, 2), (1, 5), (2, 3), (3, 3)], 38..60)) {
        let expected = solutions(&puzzle, Method::DancingLinks, usize::MAX);
        for &method in Method::ALL {
            let found = solutions(&puzzle, method, usize::MAX);
            prop_assert_eq!(found.len(), expected.len());
            prop_assert!(expected.iter().all(|solution| found.contains(solution)));
        }
    }

    #[test]
    fn slicing_a_classic_search_changes_nothing(puzzle in puzzles(&[(3, 3)], 25..45)) {
        let mut search = Search::new(&puzzle, LIMIT);
        while !search.run(&mut Budget::steps(1)) {}
        prop_assert_eq!(search.outcome(), &solve(&puzzle, LIMIT, &mut Budget::unlimited()));
    }

    #[test]
    fn events_replay_to_the_grid_and_the_counts(
        puzzle in puzzles(&[(2, 3), (3, 3)], 25..45),
        method in prop::sample::select(Method::ALL),
    ) {
        let mut stepper = Stepper::new(&puzzle, method);
        let (mut grid, mut guessed, mut guesses) = (puzzle, Vec::new(), 0);
        for _ in 0..1000 {
            match stepper.step() {
                Event::Guess(placed) => {
                    grid.set(placed.cell, Some(placed.digit));
                    guessed.push(placed.cell);
                    guesses += 1;
                }
                Event::Forced(placed, _) => grid.set(placed.cell, Some(placed.digit)),
                Event::Undo(undone) => {
                    grid.set(undone.cell, None);
                    guessed.retain(|&cell| cell != undone.cell);
                }
                _ => {}
            }
        }
        prop_assert_eq!(stepper.grid(), &grid);
        prop_assert_eq!((stepper.counts().guesses, stepper.counts().backtracks), (guesses, guesses - guessed.len() as u64));
        prop_assert_eq!(stepper.guessed_cells().collect::<Vec<_>>(), guessed);
    }
}

#[test]
fn two_equal_givens_clash_exactly_when_they_share_a_house() {
    let shape = Shape::CLASSIC;
    for (first, second) in shape.cells().flat_map(|a| shape.cells().filter(move |&b| a < b).map(move |b| (a, b))) {
        let mut puzzle = Grid::empty(shape);
        let digit = shape.digit((first.index() + second.index()) % 9 + 1);
        puzzle.set(first, digit);
        puzzle.set(second, digit);
        let expected = if shape.sees(first, second) { Status::Conflict } else { Status::Multiple };
        assert_eq!(solve(&puzzle, 2, &mut Budget::steps(10_000)).status(), expected);
    }
}

#[test]
fn every_method_steps_on_the_largest_board() {
    for &method in Method::ALL {
        let mut stepper = Stepper::new(&Grid::empty(Shape::new(Shape::MAX_SIDE).unwrap()), method);
        assert_eq!(stepper.run(&mut Budget::steps(10_000)), None);
        assert!(stepper.grid().filled().count() > 10 && stepper.grid().clashes().is_empty());
    }
}

#[test]
#[ignore = "reads the folder named by SUDOKU_CORPUS"]
fn the_published_classic_sets_get_their_known_verdicts() {
    let corpus = std::env::var("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the corpus folder");
    let sets = [
        ("17clue", Status::Unique),
        ("forum_hardest_1106", Status::Unique),
        ("forum_hardest_11plus", Status::Unique),
        ("generated_minimal", Status::Unique),
        ("generated_unsolvable", Status::None),
        ("kaggle", Status::Unique),
        ("magictour_top1465", Status::Unique),
        ("norvig_top95", Status::Unique),
        ("serg_multi", Status::Multiple),
    ];
    for (name, status) in sets {
        let text = std::fs::read_to_string(format!("{corpus}/classic/{name}.txt")).expect(name);
        assert!(!text.is_empty(), "{name} is empty");
        for (index, line) in text.lines().enumerate() {
            let values: Vec<u8> = line.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
            let puzzle = Grid::from_values(Shape::CLASSIC, &values).expect(line);
            let outcome = solve(&puzzle, 2, &mut Budget::unlimited());
            assert_eq!(outcome.status(), status, "{line}");
            assert!(outcome.solution().is_none_or(|solution| completes(solution, &puzzle)), "{line}");
            if index % 50 == 0 {
                assert_eq!(solutions(&puzzle, Method::DancingLinks, 2).len(), outcome.count(), "{line}");
            }
        }
    }
}
