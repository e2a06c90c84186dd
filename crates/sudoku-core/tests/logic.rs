//! The logic on seeded puzzles of many shapes.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudoku_core::generate::{Recipe, generate, levels};
use sudoku_core::logic::{self, Position, Step, Technique};
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Candidate, Grid, Level, Shape, Symbols};

/// What fits in the hint panel of a phone.
const PANEL: usize = 260;

fn unlimited() -> Budget<'static> {
    Budget::unlimited()
}

fn puzzle(shape: Shape, level: Level, seed: u64) -> (Position, Grid) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let made = generate(&Recipe::new(shape).level(level), &mut rng, &mut Budget::steps(2_000_000_000)).unwrap();
    let mut position = Position::new(&made.givens);
    position.assume_unique(true);
    (position, made.solution)
}

fn candidates(position: &Position) -> Vec<Candidate> {
    let cells = position.grid().shape().cells();
    cells.flat_map(|cell| position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))).collect()
}

fn is_true(solution: &Grid, candidate: Candidate) -> bool {
    solution[candidate.cell] == Some(candidate.digit)
}

fn check(step: &Step, position: &Position, solution: &Grid) {
    let is_open = |candidate: &Candidate| position.candidates(candidate.cell).contains(candidate.digit);
    assert!(step.placements().iter().all(|&placed| is_true(solution, placed)), "{step:?}");
    assert!(!step.removals().iter().any(|&removed| is_true(solution, removed)), "{step:?}");
    assert!(step.placements().iter().chain(step.removals()).all(is_open), "{step:?}");

    assert!(!step.text(Symbols::Numbers).contains("crossed-out"));
    let parts = step.parts(Symbols::Letters).into_iter().chain([step.look(Symbols::Letters)]);
    for text in parts.map(|part| part.text).chain([step.reason(Symbols::Letters)]) {
        assert!(text.starts_with(char::is_uppercase) && text.ends_with('.') && !text.contains("  "), "{text}");
        assert!(text.len() <= PANEL || solution.shape().side() > 9, "{} letters: {text}", text.len());
    }
}

/// Checks every technique all along a solution, and returns those that found something. False candidates are struck
/// at random, which reaches positions that hints never would.
fn check_every_technique(shape: Shape, seed: u64) -> BTreeSet<Technique> {
    let ceiling = if shape.side() < 9 { Level::Expert } else { Level::Extreme };
    let (mut position, solution) = puzzle(shape, ceiling.min(*levels(shape).last().unwrap()), seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut found = BTreeSet::new();
    while !position.is_solved() {
        let hint = logic::next_step(&position, &mut unlimited()).unwrap();
        check(&hint, &position, &solution);
        if rng.random_range(0..shape.cell_count()) < if hint.placements().is_empty() { 25 } else { 6 } {
            for &technique in Technique::ALL {
                for step in logic::find_all(&position, technique, &mut Budget::steps(100_000)).iter().take(20) {
                    assert_eq!(step.technique(), technique);
                    check(step, &position, &solution);
                    found.insert(technique);
                }
            }
        }
        position.apply(&hint);
        let stray = candidates(&position).get(rng.random_range(0..4 * shape.cell_count())).copied();
        stray.filter(|&stray| !is_true(&solution, stray)).into_iter().for_each(|stray| position.strike(stray));
    }
    found
}

#[test]
fn every_technique_agrees_with_the_solution_and_can_be_read() {
    let mut found = BTreeSet::new();
    for (rows, columns, puzzles) in
        [(2, 2, 5), (1, 5, 10), (2, 3, 15), (3, 2, 15), (1, 7, 8), (2, 4, 8), (3, 3, 20), (3, 4, 4), (4, 4, 3)]
    {
        for seed in 0..puzzles {
            found.extend(check_every_technique(Shape::with_boxes(rows, columns).unwrap(), seed));
        }
    }
    let untested: Vec<_> = Technique::ALL.iter().filter(|technique| !found.contains(technique)).collect();
    assert!(untested.is_empty(), "{untested:?}");
}

#[test]
fn hints_reach_the_level_of_the_puzzle_and_never_pass_it() {
    for &level in Level::ALL {
        for seed in 0..15 {
            let (mut position, _) = puzzle(Shape::CLASSIC, level, seed);
            let rating = logic::rate(&position, &mut unlimited());
            assert_eq!((rating.level, rating.complete), (Some(level), true));
            let used = logic::path(&mut position, &mut unlimited()).map(|step| step.technique().level()).max().unwrap();
            assert!(position.is_solved());
            assert!(used == level || (used, level) == (Level::Beginner, Level::Easy), "{used:?} in {level:?} {seed}");
        }
    }
}

#[test]
fn hints_pass_over_eliminations_that_lead_nowhere() {
    let (mut hinted, mut greedy) = (0, 0);
    for seed in 0..20 {
        let (start, _) = puzzle(Shape::CLASSIC, Level::Hard, seed);
        hinted += logic::path(&mut start.clone(), &mut unlimited()).filter(|step| step.placements().is_empty()).count();
        let mut position = start;
        while let Some(step) =
            Technique::ALL.iter().find_map(|&easiest| logic::find_all(&position, easiest, &mut unlimited()).pop())
        {
            greedy += usize::from(step.placements().is_empty());
            position.apply(&step);
        }
    }
    assert!(hinted * 4 < greedy * 3, "{hinted} eliminations against {greedy}");
}

#[test]
fn with_several_solutions_steps_hold_in_all_and_then_stop() {
    for seed in 0..10 {
        let mut givens = puzzle(Shape::CLASSIC, Level::Hard, seed).0.givens().clone();
        while solve(&givens, 2, &mut unlimited()).status() == Status::Unique {
            let (cell, _) = givens.filled().next().unwrap();
            givens.set(cell, None);
        }
        let mut position = Position::new(&givens);
        for step in logic::path(&mut position, &mut unlimited()) {
            assert!(!step.technique().needs_uniqueness());
            for removed in step.removals() {
                let mut tried = givens.clone();
                tried.set(removed.cell, Some(removed.digit));
                assert_eq!(solve(&tried, 1, &mut unlimited()).count(), 0);
            }
        }
        assert!(!position.is_solved());
        let rating = logic::rate(&Position::new(&givens), &mut unlimited());
        assert_eq!((rating.level, rating.complete), (None, false));
    }
}

#[test]
fn wrong_and_clashing_entries_end_the_path_without_a_solution() {
    for seed in 0..40 {
        let (mut position, solution) = puzzle(Shape::CLASSIC, Level::Hard, seed);
        let wrong =
            candidates(&position).into_iter().filter(|&wrong| !is_true(&solution, wrong)).nth(seed as usize).unwrap();
        position.place(wrong);
        assert!(!logic::rate(&position, &mut unlimited()).complete);
        for step in logic::path(&mut position, &mut unlimited()) {
            assert!(!step.text(Symbols::Numbers).is_empty());
        }
        assert!(!position.is_solved());
    }
    let clashing = Position::new(&Grid::from_values(Shape::new(2).unwrap(), &[1, 1, 2, 2]).unwrap());
    assert_eq!(logic::level(&clashing, Level::Extreme, &mut unlimited()), None);
}

#[test]
fn a_budget_ends_every_search_of_an_empty_board() {
    for side in [2, 9, 25, 61, 64] {
        let mut position = Position::new(&Grid::empty(Shape::new(side).unwrap()));
        position.assume_unique(side > 2);
        for &technique in Technique::ALL {
            assert_eq!(logic::find_all(&position, technique, &mut Budget::steps(50_000)), [], "{side}");
        }
        let mut budget = Budget::steps(50_000);
        assert_eq!(logic::next_step(&position, &mut budget), None);
        assert_eq!(budget.is_spent(), side > 2);
    }
}
