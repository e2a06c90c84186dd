use std::fmt::Write;

use sudoku_core::solve::watch::{Event, Goal, Method, Stepper};
use sudoku_core::{Cell, Shape, Symbols};
use sudoku_draw::{Ink, Mark, Pen, Picture, UNIT};

use super::Playback;

/// Outlines from a cell's top left corner.
const RING: &str = "m10 50a40 40 0 1 0 80 0a40 40 0 1 0-80 0";
const CROSS: &str = "m30 30l40 40m0-40l-40 40";
/// Above this many moves a second, or this side, candidates and highlights would only flicker.
const READABLE_RATE: u32 = 10;
const READABLE_SIDE: usize = 16;

/// The search's board, with its guesses ringed and its latest move marked.
pub fn draw(stepper: &Stepper, playback: &Playback, symbols: Symbols) -> Picture {
    let (shape, grid) = (playback.givens.shape(), stepper.grid());
    let mut picture = Picture::of_values(&playback.givens, grid, symbols);
    let mut rings = String::new();
    stepper.guessed_cells().for_each(|cell| trace(&mut rings, shape, cell, RING));
    picture.marks.push(Mark::Path { data: rings, pen: Pen::line(Ink::Entry, 3).faded(60), under: true });
    if playback.is_faster_than(READABLE_RATE) {
        return picture;
    }
    if playback.method() != Method::Backtracking && shape.side() <= READABLE_SIDE {
        for (shown, candidates) in picture.cells.iter_mut().zip(grid.candidates()) {
            shown.corner = candidates;
        }
    }
    if let Some(event) = stepper.last_event() {
        mark_event(&mut picture, event, playback.is_playing);
    }
    picture
}

fn mark_event(picture: &mut Picture, event: Event, is_playing: bool) {
    let shape = picture.shape;
    if let Event::Forced(_, Goal::House(house, _)) | Event::DeadEnd(Goal::House(house, _)) = event {
        shape.cells_in(house).for_each(|cell| picture[cell].fill = Ink::Hint);
    }
    let cell = match event {
        Event::Guess(moved) | Event::Forced(moved, _) | Event::Undo(moved) => moved.cell,
        Event::DeadEnd(Goal::Cell(cell)) => {
            let mut data = String::new();
            trace(&mut data, shape, cell, CROSS);
            picture.marks.push(Mark::Path { data, pen: Pen::line(Ink::Error, 7), under: false });
            cell
        }
        _ => return,
    };
    picture[cell].fill = Ink::Selected;
    // A zoomed board follows single steps only, so that it can be panned during play.
    picture.focus = (!is_playing).then_some(cell);
}

fn trace(path: &mut String, shape: Shape, cell: Cell, outline: &str) {
    _ = write!(path, "M{} {}{outline}", shape.column(cell) as i32 * UNIT, shape.row(cell) as i32 * UNIT);
}
