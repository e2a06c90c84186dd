//! Generated puzzles are what was asked for.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::generate::{
    GenerateError, Generated, Generator, Recipe, Shuffle, Symmetry, generate, generate_from_seed, levels,
};
use sudoku_core::logic::{self, Position, Technique};
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Grid, Level, Shape};

/// Far more than any recipe here needs, so that a fault fails instead of hanging.
const AMPLE: u64 = 2_000_000_000;

fn shape(side: usize) -> Shape {
    Shape::new(side).unwrap()
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn make(recipe: Recipe, seed: u64) -> Generated {
    generate(&recipe, &mut rng(seed), &mut Budget::steps(AMPLE)).unwrap_or_else(|error| panic!("{recipe:?}: {error}"))
}

fn start(givens: &Grid) -> Position {
    let mut position = Position::new(givens);
    position.assume_unique(true);
    position
}

fn assert_sound(givens: &Grid, solution: &Grid, level: Level) {
    let outcome = solve(givens, 2, &mut Budget::steps(AMPLE));
    assert_eq!((outcome.status(), outcome.solution()), (Status::Unique, Some(solution)));
    assert_eq!(logic::level(&start(givens), Level::Extreme, &mut Budget::unlimited()), Some(level));
}

fn assert_makes(shape: Shape, level: Level, symmetry: Symmetry, seed: u64) {
    let puzzle = make(Recipe::new(shape).level(level).symmetry(symmetry), seed);
    assert_eq!(puzzle.level, level);
    assert_sound(&puzzle.givens, &puzzle.solution, level);
}

#[test]
fn small_boards_reach_every_level_they_offer() {
    let latin = [(1, 4), (6, 1), (3, 2), (1, 9)].map(|(rows, columns)| Shape::with_boxes(rows, columns).unwrap());
    for shape in (1..=10).map(shape).chain(latin) {
        for &level in levels(shape) {
            assert_makes(shape, level, Symmetry::ALL[(shape.side() + level as usize) % Symmetry::ALL.len()], 0);
        }
    }
}

#[test]
fn large_boards_have_one_solution() {
    for (side, level) in
        [(12, Level::Hard), (13, Level::Medium), (16, Level::Hard), (25, Level::Medium), (37, Level::Easy)]
    {
        assert_makes(shape(side), level, Symmetry::Rotational, 1);
    }
}

#[test]
fn givens_keep_the_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 3] = [
        (Symmetry::Rotational, |row, column| (8 - row, 8 - column)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for &asked in Symmetry::ALL {
        let values: Vec<u8> = make(Recipe::new(Shape::CLASSIC).symmetry(asked), 3).givens.values().collect();
        let is_given = |(row, column): (usize, usize)| values[row * 9 + column] != 0;
        for (symmetry, image) in images {
            let holds = (0..81).all(|cell| is_given((cell / 9, cell % 9)) == is_given(image(cell / 9, cell % 9)));
            assert_eq!(holds, symmetry == asked);
        }
    }
}

#[test]
fn the_hint_path_uses_the_chosen_technique() {
    use Technique::*;
    for (side, technique) in
        [(9, FullHouse), (9, NakedSingle), (9, HiddenPair), (9, Swordfish), (9, XyChain), (12, Claiming)]
    {
        let puzzle = make(Recipe::new(shape(side)).technique(technique), 5);
        assert_sound(&puzzle.givens, &puzzle.solution, puzzle.level);
        let budget = &mut Budget::unlimited();
        assert!(logic::path(&mut start(&puzzle.givens), budget).any(|step| step.technique() == technique));
    }
    assert_eq!(make(Recipe::new(Shape::CLASSIC).technique(Pointing).level(Level::Hard), 5).level, Level::Hard);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_cause() {
    let message = |recipe, steps| generate(&recipe, &mut rng(0), &mut Budget::steps(steps)).unwrap_err().to_string();
    assert_eq!(
        message(Recipe::new(shape(4)).level(Level::Hard), AMPLE),
        "hard puzzles are not offered on this 4×4 board; its hardest level is easy"
    );
    assert_eq!(
        message(Recipe::new(shape(9)).level(Level::Easy).technique(Technique::XWing), AMPLE),
        "easy puzzles never need x-wing, which is hard"
    );
    assert_eq!(message(Recipe::new(shape(25)), 100), GenerateError::OutOfBudget.to_string());
}

#[test]
fn slices_give_the_same_puzzle_with_rising_progress() {
    for side in [9, 12] {
        let recipe = Recipe::new(shape(side)).level(Level::Medium);
        let mut generator = Generator::new(&recipe, &mut rng(8)).unwrap();
        let mut progress = vec![generator.progress()];
        let puzzle = loop {
            match generator.advance(&mut Budget::steps(1)) {
                Some(puzzle) => break puzzle,
                None => progress.push(generator.progress()),
            }
        };
        assert_eq!(puzzle, make(recipe, 8));
        assert_ne!(puzzle, make(recipe, 9));
        assert!(progress.is_sorted() && progress[0] == 0 && progress[progress.len() - 1] < 100);
    }
}

#[test]
fn a_plain_seed_gives_the_puzzle_that_the_command_prints() {
    let recipe = Recipe::new(Shape::CLASSIC).level(Level::Hard);
    let puzzle = generate_from_seed(&recipe, 7, &mut Budget::steps(AMPLE)).unwrap();
    assert_eq!(
        puzzle.givens.to_string(),
        "..8.27..62....6.9.......1.5...69..1....4.5....6..83...5.9.......8.9....74..73.9.."
    );
    assert_eq!(puzzle, make(recipe, 7));
}

#[test]
fn a_shuffle_keeps_the_solution_and_the_level() {
    for side in [6, 7, 9, 12] {
        let puzzle = make(Recipe::new(shape(side)).level(Level::Medium), 2);
        for seed in 0..8 {
            let shuffle = Shuffle::new(shape(side), &mut rng(seed));
            assert_ne!(shuffle.grid(&puzzle.givens), puzzle.givens);
            assert_sound(&shuffle.grid(&puzzle.givens), &shuffle.grid(&puzzle.solution), Level::Medium);
        }
    }
}

#[test]
#[ignore = "needs the qqwing command"]
fn qqwing_agrees_on_uniqueness_and_levels() {
    let mut puzzles = Vec::new();
    for &level in Level::ALL {
        let count = if level == Level::Extreme { 10 } else { 300 };
        puzzles.extend((0..count).map(|seed| make(Recipe::new(Shape::CLASSIC).level(level), seed)));
    }
    let line = |puzzle: &Generated| puzzle.givens.values().map(|value| value.to_string()).collect::<String>() + "\n";
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("qqwing-input.txt");
    std::fs::write(&input, puzzles.iter().map(line).collect::<String>()).unwrap();
    let output = Command::new("qqwing")
        .args(["--solve", "--stats", "--count-solutions", "--one-line"])
        .stdin(File::open(input).unwrap())
        .output()
        .expect("qqwing is installed");

    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(report.matches("The solution to the puzzle is unique.").count(), puzzles.len());
    let verdicts: Vec<&str> = report.lines().filter_map(|line| line.strip_prefix("Difficulty: ")).collect();
    assert_eq!(verdicts.len(), puzzles.len());
    for (puzzle, verdict) in puzzles.iter().zip(verdicts) {
        let expected: &[&str] = match puzzle.level {
            Level::Beginner | Level::Easy => &["Simple", "Easy"],
            Level::Medium => &["Intermediate"],
            _ => &["Expert"],
        };
        assert!(expected.contains(&verdict), "{:?} is {verdict}: {}", puzzle.level, line(puzzle));
    }
}
