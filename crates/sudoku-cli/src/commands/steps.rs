//! `sudoku explain` and `sudoku find`, which both print a list of steps.

use sudoku_core::format::Puzzle;
use sudoku_core::logic::{Step, Technique};
use sudoku_core::words::Language;
use sudoku_core::{Candidate, Shape, Symbols};
use sudoku_report::describe;
use sudoku_report::json;
use sudoku_report::reason;
use sudoku_report::source::Source;

use crate::args::Style;
use crate::session::Session;

pub fn explain(session: &mut Session, puzzle: &Puzzle, source: Source, language: &dyn Language) {
    let (steps, obstacle) = session.timed(|budget| reason::explain(puzzle, budget));
    print(session, puzzle, source, &steps, language);
    session.report_obstacle(obstacle, source);
}

pub fn find(session: &mut Session, puzzle: &Puzzle, source: Source, technique: Technique, language: &dyn Language) {
    let (steps, obstacle) = session.timed(|budget| reason::find(puzzle, technique, budget));
    print(session, puzzle, source, &steps, language);
    session.report_obstacle(obstacle, source);
}

fn print(session: &mut Session, puzzle: &Puzzle, source: Source, steps: &[Step], language: &dyn Language) {
    let shape = puzzle.givens().shape();
    match session.style {
        Style::Json => session.output.json(&json::Sourced { object: json::Steps::new(steps, shape, language), source }),
        Style::Line => {
            let steps: Vec<String> = steps.iter().map(|step| notation(step, shape)).collect();
            session.output.line(steps.join("; "));
        }
        Style::Human => {
            session.heading(describe::heading(puzzle, source).as_deref());
            for (number, step) in (1..).zip(steps) {
                let (name, text) = (
                    step.technique().name_message().text(language),
                    step.text_message(Symbols::Numbers).text(language),
                );
                session.output.line(format_args!("{number}. {name}: {text}"));
            }
            if steps.is_empty() {
                session.output.line("No steps.");
            }
        }
    }
}

/// Such as `naked-pair r1c2<>4 r1c3<>7`.
fn notation(step: &Step, shape: Shape) -> String {
    let conclusion = |&Candidate { cell, digit }: &Candidate, sign: &str| {
        format!(" r{}c{}{sign}{}", shape.row(cell) + 1, shape.column(cell) + 1, digit.get())
    };
    let mut text = step.technique().id().to_owned();
    text.extend(step.placements().iter().map(|placement| conclusion(placement, "=")));
    text.extend(step.removals().iter().map(|removal| conclusion(removal, "<>")));
    text
}
