//! What `generate` and `daily` share: making a puzzle, and printing it.

use sudoku_core::format::{Format, fpuzzles_link};
use sudoku_core::generate::{GenerateError, Generated, Generator};
use sudoku_core::{Date, Shape};
use sudoku_report::describe;
use sudoku_report::json;

use crate::args::{Board, Options, Style};
use crate::exit::Exit;
use crate::session::Session;

pub fn shape(options: &Options, board: &Board) -> Result<Shape, String> {
    let shape = options.boxes.or(board.size).unwrap_or(Shape::CLASSIC);
    match board.size.filter(|size| size.side() != shape.side()) {
        Some(size) => Err(format!("--box gives a side of {}, but --size is {}", shape.side(), size.side())),
        None => Ok(shape),
    }
}

/// The run ends at the first puzzle that cannot be made.
pub fn make(session: &mut Session, generator: Result<Generator, GenerateError>, date: Option<Date>) {
    match generator.map(|mut generator| session.timed(|budget| generator.advance(budget))) {
        Ok(Some(puzzle)) => print(session, &puzzle, date),
        Ok(None) => {
            session.give_up(Exit::Unsolved, "time ran out before such a puzzle was found; --timeout allows more")
        }
        Err(error) => session.give_up(Exit::BadInput, error),
    }
}

/// A variant's givens alone would pass for a classic puzzle with many solutions, so its link stands in their place.
fn print(session: &mut Session, puzzle: &Generated, date: Option<Date>) {
    let (givens, level) = (&puzzle.givens, puzzle.level.id());
    let link = givens.rules().and_then(|_| fpuzzles_link(givens));
    if link.is_none() {
        session.warn_of_lost_boxes(givens.shape());
    }
    match (session.style, link) {
        (Style::Line, Some(link)) => session.output.line(&link),
        (Style::Line, None) => {
            session.output.cells(givens);
            session.output.end_line();
        }
        (Style::Json, _) => session.output.json(&json::Generated::new(puzzle, date)),
        (Style::Human, link) => {
            let date = date.map_or(String::new(), |date| format!("{date}, "));
            session.heading(Some(&format!("{date}{level}, {} givens", givens.filled().count())));
            match link {
                Some(link) => session.output.line(&link),
                None => session.output.text(&Format::Grid.draw(givens)),
            }
            if let Some(rules) = describe::rules(givens) {
                session.output.line(&rules);
            }
        }
    }
}
