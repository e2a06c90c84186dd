//! `sudoku convert`.

use sudoku_core::Grid;
use sudoku_core::format::{Format, Puzzle, fpuzzles_link, titled};
use sudoku_report::describe;
use sudoku_report::json;
use sudoku_report::source::Source;

use crate::args::{Style, Target};
use crate::exit::Exit;
use crate::session::Session;

pub fn convert(session: &mut Session, puzzle: &Puzzle, source: Source, to: Option<Target>) {
    let givens = puzzle.givens();
    if to.is_none() {
        warn_of_losses(session, puzzle, source);
    }
    if puzzle.notes_are_candidates() && givens.filled().next().is_none() {
        session.warn(format_args!("{source}: the puzzle has no givens, and its candidates are not written"));
    }
    match (to, session.style) {
        (Some(Target::FPuzzles), _) => match fpuzzles_link(&titled(givens, puzzle.title())) {
            Some(link) => session.output.line(link),
            None => {
                let cause = givens.rules().and_then(describe::unread);
                let cause = cause.unwrap_or_else(|| "it has nothing like some of the drawings".into());
                session.report(Exit::BadInput, format_args!("{source}: the fpuzzles format cannot hold this: {cause}"));
            }
        },
        (Some(Target::Text(format)), _) if let Some(loss) = loss(format, givens) => {
            session.report(Exit::BadInput, format_args!("{source}: the {} format cannot hold {loss}", format.id()));
        }
        (Some(Target::Text(Format::Line)), _) | (None, Style::Line) => {
            session.output.cells(givens);
            session.output.end_line();
        }
        (Some(Target::Text(format)), _) => {
            session.heading(None);
            session.output.text(&format.draw(givens));
        }
        (None, Style::Json) => {
            let object = json::Converted::new(givens);
            session.output.json(&json::Sourced { object, source });
        }
        (None, Style::Human) => {
            // This is a puzzle file itself, and the heading reads back as the title.
            session.heading(describe::title(puzzle).as_deref());
            session.output.text(&Format::Grid.draw(givens));
            if let Some(rules) = givens.rules().and_then(|_| describe::rules(givens)) {
                session.output.line(rules);
            }
        }
    }
}

fn warn_of_losses(session: &mut Session, puzzle: &Puzzle, source: Source) {
    let Some(rules) = puzzle.givens().rules() else { return session.warn_of_lost_boxes(puzzle.givens().shape()) };
    if let Some(unread) = describe::unread(rules) {
        session.warn(format_args!("{source}: {unread}"));
    } else if session.style != Style::Json {
        session.warn(format_args!("{source}: only the givens are written; --to fpuzzles keeps the rules"));
    }
}

/// What of the puzzle `format` cannot hold.
fn loss(format: Format, givens: &Grid) -> Option<String> {
    let shape = givens.shape();
    if let Some(rules) = givens.rules() {
        let ids: Vec<&str> = rules.ids().into_iter().map(|rule| rule.id()).collect();
        let names = if ids.is_empty() { String::new() } else { format!(" ({})", ids.join(", ")) };
        return Some(format!("a variant's rules{names}; use --to fpuzzles"));
    }
    let (side, rows, columns) = (shape.side(), shape.box_rows(), shape.box_columns());
    (!format.holds(shape)).then(|| format!("a {side}×{side} board with {rows}x{columns} boxes"))
}
