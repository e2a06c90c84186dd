//! The commands that print boards: `solve`, `convert` and `generate`.

use std::io;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::format::{Format, Puzzle, write_cells};
use sudoku_core::generate::{Generated, Generator, Recipe};
use sudoku_core::{Grid, Shape, solve};

use super::{in_words, is_failure};
use crate::args::{Order, Style};
use crate::json::{self, Board, Cells};
use crate::session::{Session, Verdict};

pub fn solve(session: &mut Session, puzzle: &Puzzle, stops_at_first: bool) {
    let givens = puzzle.givens();
    let outcome = session.timed(|budget| solve::solve(givens, if stops_at_first { 1 } else { 2 }, budget));
    let (status, solution) = (outcome.status(), outcome.solution());
    if is_failure(status) {
        session.note(Verdict::Unsolved);
    }
    match session.style {
        Style::Line => {
            if let Some(solution) = solution {
                write_cells(solution, &mut session.out);
                session.out.push(b' ');
            }
            session.out.extend_from_slice(status.id().as_bytes());
            session.out.push(b'\n');
        }
        Style::Json => {
            let solved = json::Solved { status: status.id(), solution: solution.map(Cells) };
            json::print(session, &Board::new(givens.shape(), solved));
        }
        Style::Human => {
            session.heading(puzzle.title());
            solution.into_iter().for_each(|solution| draw(session, solution));
            session.print(format_args!("{}\n", in_words(&outcome, givens)));
            mention_latin_square(session, givens.shape());
        }
    }
}

pub fn convert(session: &mut Session, puzzle: &Puzzle, to: Option<Format>) {
    let (givens, shape) = (puzzle.givens(), puzzle.givens().shape());
    match (to, session.style) {
        (Some(format), _) if !format.holds(shape) => {
            let (line, id, side) = (puzzle.line(), format.id(), shape.side());
            let boxes = format!("{}x{}", shape.box_rows(), shape.box_columns());
            let cause = format!("line {line}: the {id} format cannot hold a {side}×{side} board with {boxes} boxes");
            session.complain(Verdict::BadInput, cause);
        }
        (Some(Format::Line), _) | (None, Style::Line) => print_line(session, givens),
        (Some(format), _) => {
            session.heading(None);
            session.print(format.draw(givens));
        }
        (None, Style::Json) => json::print(session, &Board::new(shape, json::Converted { givens: Cells(givens) })),
        (None, Style::Human) => {
            session.heading(puzzle.title());
            draw(session, givens);
        }
    }
}

pub fn generate(session: &mut Session, order: &Order) -> io::Result<()> {
    let (recipe, mut rng) = match prepare(order, session.boxes) {
        Ok(prepared) => prepared,
        Err(cause) => {
            session.complain(Verdict::BadInput, cause);
            return Ok(());
        }
    };
    for _ in 0..order.count {
        match Generator::new(&recipe, &mut rng).map(|mut generator| session.timed(|budget| generator.advance(budget))) {
            Ok(Some(puzzle)) => print_generated(session, &puzzle),
            Ok(None) => {
                session
                    .complain(Verdict::Unsolved, "time ran out before such a puzzle was found; --timeout allows more");
                break;
            }
            Err(error) => {
                session.complain(Verdict::BadInput, error);
                break;
            }
        }
        session.end_puzzle()?;
    }
    Ok(())
}

fn prepare(order: &Order, boxes: Option<Shape>) -> Result<(Recipe, Xoshiro256PlusPlus), String> {
    let shape = boxes.or(order.size).unwrap_or(Shape::CLASSIC);
    if let Some(size) = order.size.filter(|size| size.side() != shape.side()) {
        return Err(format!("--box gives a side of {}, but --size is {}", shape.side(), size.side()));
    }
    let mut recipe = Recipe::new(shape).symmetry(order.symmetry);
    if let Some(technique) = order.technique {
        recipe = recipe.technique(technique);
    }
    if let Some(level) = order.level {
        recipe = recipe.level(level);
    }
    let seed = order.seed.map_or_else(getrandom::u64, Ok).map_err(|error| format!("no random seed: {error}"))?;
    Ok((recipe, Xoshiro256PlusPlus::seed_from_u64(seed)))
}

fn print_generated(session: &mut Session, puzzle: &Generated) {
    let (givens, level) = (&puzzle.givens, puzzle.level.id());
    match session.style {
        Style::Line => print_line(session, givens),
        Style::Json => {
            let generated = json::Generated { givens: Cells(givens), solution: Cells(&puzzle.solution), level };
            json::print(session, &Board::new(givens.shape(), generated));
        }
        Style::Human => {
            session.heading(Some(&format!("{level}, {} givens", givens.filled().count())));
            draw(session, givens);
            mention_latin_square(session, givens.shape());
        }
    }
}

fn print_line(session: &mut Session, grid: &Grid) {
    write_cells(grid, &mut session.out);
    session.out.push(b'\n');
}

fn draw(session: &mut Session, grid: &Grid) {
    session.print(Format::Grid.draw(grid));
}

fn mention_latin_square(session: &mut Session, shape: Shape) {
    if !shape.has_boxes() {
        session.print("This board has no boxes: it is a Latin square.\n");
    }
}
