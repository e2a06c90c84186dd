//! The commands that reason: `rate`, `explain` and `find`.

use sudoku_core::format::{Puzzle, write_cells};
use sudoku_core::logic::{self, Position, Rating, Step, Technique};
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Candidate, Level, Shape, Symbols};

use super::{in_words, is_failure};
use crate::args::Style;
use crate::json;
use crate::session::{Session, Verdict};

/// What a search said about a position before logic was tried on it.
enum Soundness {
    Unique,
    /// Why logic may not finish it.
    Open(String),
    /// Why there is no solution to reason towards.
    Failed(String),
}

/// Tells `position` whether the givens have one solution, and checks its entries and candidates against that.
fn examine(position: &mut Position, budget: &mut Budget) -> Soundness {
    let outcome = solve(position.givens(), 2, budget);
    position.assume_unique(outcome.status() == Status::Unique);
    let Some(solution) = outcome.solution().filter(|_| outcome.status() == Status::Unique) else {
        let words = in_words(&outcome, position.givens());
        return if is_failure(outcome.status()) { Soundness::Failed(words) } else { Soundness::Open(words) };
    };
    let is_lost =
        |&(cell, digit): &_| position.grid()[cell] != Some(digit) && !position.candidates(cell).contains(digit);
    let is_wrong = |&(cell, digit): &_| position.grid()[cell].is_some_and(|entry| entry != digit);
    let place = |(cell, _)| super::place(cell, solution.shape());
    match (solution.filled().find(is_wrong), solution.filled().find(is_lost)) {
        (Some(wrong), _) => {
            Soundness::Failed(format!("No solution from here: the entry at {} is wrong.", place(wrong)))
        }
        (_, Some(lost)) => Soundness::Failed(format!("No solution from here: {} has lost its digit.", place(lost))),
        _ => Soundness::Unique,
    }
}

/// Runs `work` on a sound position, and reports afterwards what stood in its way.
fn reason<T: Default>(
    session: &mut Session,
    puzzle: &Puzzle,
    mut position: Position,
    work: impl FnOnce(&mut Position, &mut Budget) -> T,
) -> (T, Option<(Verdict, String)>) {
    let (result, remark) = session.timed(|budget| {
        let soundness = examine(&mut position, budget);
        let result = if matches!(soundness, Soundness::Failed(_)) { T::default() } else { work(&mut position, budget) };
        let remark = match soundness {
            Soundness::Failed(words) => Some((Verdict::Unsolved, words)),
            _ if budget.is_spent() => Some((Verdict::Unsolved, "Time ran out. --timeout allows more.".into())),
            Soundness::Open(words) => Some((Verdict::Success, words)),
            Soundness::Unique => None,
        };
        (result, remark)
    });
    (result, remark.map(|(verdict, words)| (verdict, format!("line {}: {words}", puzzle.line()))))
}

fn remark_on(session: &mut Session, remark: Option<(Verdict, String)>) {
    if let Some((verdict, words)) = remark {
        session.complain(verdict, words);
    }
}

pub fn rate(session: &mut Session, puzzle: &Puzzle) {
    let start = Position::new(puzzle.givens());
    let (rating, remark) = reason(session, puzzle, start, |position, budget| Some(logic::rate(position, budget)));
    match session.style {
        Style::Json => json::print(session, &rating.map(json::Rating::from).unwrap_or_default()),
        Style::Line => {
            write_cells(puzzle.givens(), &mut session.out);
            let number = rating.map_or("0.0".into(), |rating| rating.to_string());
            let level = rating.and_then(|rating| rating.level).map_or("unrated", Level::id);
            session.print(format_args!(" {number} {level}\n"));
        }
        Style::Human => {
            let name = puzzle.title().map_or_else(|| format!("Line {}", puzzle.line()), String::from);
            session.print(format_args!("{name}: {}\n", rating.map_or("not rated".into(), rating_in_words)));
        }
    }
    remark_on(session, remark);
}

fn rating_in_words(rating: Rating) -> String {
    match (rating.level, rating.hardest) {
        (Some(level), Some(hardest)) => format!("{rating}, {}; hardest step: {}", level.id(), hardest.name()),
        (Some(_), None) => "already solved".into(),
        (None, _) => format!("logic does not finish it; the steps it found rate {rating}"),
    }
}

pub fn explain(session: &mut Session, puzzle: &Puzzle) {
    let ((steps, is_stuck), remark) = reason(session, puzzle, puzzle.position(), |position, budget| {
        let steps: Vec<Step> = logic::path(position, budget).collect();
        (steps, !position.is_solved())
    });
    print_steps(session, puzzle, &steps);
    let stuck = || (Verdict::Unsolved, format!("line {}: logic found no further step", puzzle.line()));
    remark_on(session, remark.or_else(|| is_stuck.then(stuck)));
}

pub fn find(session: &mut Session, puzzle: &Puzzle, technique: Technique) {
    let search = |position: &mut Position, budget: &mut Budget| logic::find_all(position, technique, budget);
    let (steps, remark) = reason(session, puzzle, puzzle.position(), search);
    print_steps(session, puzzle, &steps);
    remark_on(session, remark);
}

fn print_steps(session: &mut Session, puzzle: &Puzzle, steps: &[Step]) {
    let shape = puzzle.givens().shape();
    match session.style {
        Style::Json => json::print(session, &json::Steps::new(steps, shape)),
        Style::Line => {
            let steps: Vec<String> = steps.iter().map(|step| in_brief(step, shape)).collect();
            session.print(format_args!("{}\n", steps.join("; ")));
        }
        Style::Human => {
            session.heading(puzzle.title());
            for (step, number) in steps.iter().zip(1..) {
                session.print(format_args!("{number}. {}: {}\n", step.technique().name(), step.text(Symbols::Numbers)));
            }
            if steps.is_empty() {
                session.print("No steps.\n");
            }
        }
    }
}

/// Such as `naked-pair r1c2<>4 r1c3<>7`.
fn in_brief(step: &Step, shape: Shape) -> String {
    let conclusions = |list: &[Candidate], sign: &str| -> String {
        let triples = list.iter().map(|&candidate| json::triple(candidate, shape));
        triples.map(|[row, column, digit]| format!(" r{row}c{column}{sign}{digit}")).collect()
    };
    format!("{}{}{}", step.technique().id(), conclusions(step.placements(), "="), conclusions(step.removals(), "<>"))
}
