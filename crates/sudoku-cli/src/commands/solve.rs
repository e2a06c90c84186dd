//! `sudoku solve`.

use sudoku_core::format::{Format, Puzzle};
use sudoku_report::json;
use sudoku_report::source::Source;
use sudoku_report::{describe, search};

use crate::args::Style;
use crate::session::Session;

pub fn solve(session: &mut Session, puzzle: &Puzzle, source: Source, stops_at_first: bool) {
    let (givens, limit) = (puzzle.givens(), if stops_at_first { 1 } else { 2 });
    let outcome = session.timed(|budget| search::solutions(puzzle, limit, budget));
    let (status, solution) = (outcome.status(), outcome.solution());
    session.raise_exit(status.into());
    match givens.rules() {
        Some(rules) if let Some(doubt) = describe::doubt(rules, &outcome).or_else(|| describe::unread(rules)) => {
            session.warn(format_args!("{source}: {doubt}"));
        }
        None if solution.is_some() => session.warn_of_lost_boxes(givens.shape()),
        _ => {}
    }
    match session.style {
        Style::Line => {
            if let Some(solution) = solution {
                session.output.cells(solution);
                session.output.text(" ");
            }
            session.output.text(status.id());
            session.output.end_line();
        }
        Style::Json => {
            let object = json::Solved::new(givens, &outcome);
            session.output.json(&json::Sourced { object, source });
        }
        Style::Human => {
            session.heading(describe::heading(puzzle, source).as_deref());
            if let Some(solution) = solution {
                session.output.text(&Format::Grid.draw(solution));
            }
            session.output.line(describe::outcome(&outcome, givens));
            if let Some(rules) = describe::rules(givens) {
                session.output.line(rules);
            }
        }
    }
}
