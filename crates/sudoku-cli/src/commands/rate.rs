//! `sudoku rate`.

use sudoku_core::Level;
use sudoku_core::format::Puzzle;
use sudoku_core::logic::Rating;
use sudoku_report::describe;
use sudoku_report::json;
use sudoku_report::reason;
use sudoku_report::source::Source;

use crate::args::Style;
use crate::session::Session;

pub fn rate(session: &mut Session, puzzle: &Puzzle, source: Source) {
    let (rating, obstacle) = session.timed(|budget| reason::rate(puzzle, budget));
    match session.style {
        Style::Json => {
            let object = rating.map(json::Rating::from).unwrap_or_default();
            session.output.json(&json::Sourced { object, source });
        }
        Style::Line => {
            let number = rating.map_or("0.0".into(), |rating| rating.to_string());
            let level = rating.and_then(|rating| rating.level).map_or("unrated", Level::id);
            if puzzle.givens().rules().is_none() {
                session.warn_of_lost_boxes(puzzle.givens().shape());
            }
            session.output.cells(puzzle.givens());
            session.output.line(format_args!(" {number} {level}"));
        }
        Style::Human => {
            let name = describe::heading(puzzle, source).unwrap_or_else(|| format!("line {}", source.line));
            session.output.line(format_args!("{name}: {}", rating.map_or("not rated".into(), in_words)));
        }
    }
    session.report_obstacle(obstacle, source);
}

fn in_words(rating: Rating) -> String {
    match (rating.level, rating.hardest) {
        (Some(level), Some(hardest)) => format!("{rating}, {}; hardest step: {}", level.id(), hardest.name()),
        (Some(_), None) => "already solved".into(),
        (None, _) => format!("logic does not finish it; the steps it found rate {rating}"),
    }
}
