//! Marks become a [`Puzzle`], or a fault that names the cell.

use super::alphabet::Alphabet;
use super::{Mark, listed_candidates};
use crate::format::{Puzzle, ReadError, Record};
use crate::words::{Message, catalogue};
use crate::{DigitSet, Grid, Shape};

/// The usual shape with exactly `count` cells.
pub fn shape_holding(count: usize) -> Option<Shape> {
    Shape::new(count.isqrt()).ok().filter(|shape| shape.cell_count() == count)
}

/// The usual shape for a side that was read on `line`.
pub fn usual_shape(side: usize, line: usize) -> Result<Shape, ReadError> {
    Shape::new(side).map_err(|_| bad_side(side, line))
}

/// The shape for a box's size that was read on `line`.
pub fn boxed_shape(rows: usize, columns: usize, line: usize) -> Result<Shape, ReadError> {
    Shape::with_boxes(rows, columns).map_err(|_| bad_side(rows.saturating_mul(columns), line))
}

fn bad_side(side: usize, line: usize) -> ReadError {
    ReadError::at(line, catalogue::ImportBadSide { side, largest: Shape::MAX_SIDE })
}

/// Refuses a record whose `found` cells do not fill `shape`. `cause` words that from the found and expected counts.
pub fn check_count<M: Into<Message>>(
    found: usize,
    shape: Shape,
    line: usize,
    cause: fn(usize, usize) -> M,
) -> Result<(), ReadError> {
    if found == shape.cell_count() { Ok(()) } else { Err(ReadError::at(line, cause(found, shape.cell_count()))) }
}

/// The puzzle that `marks`, one for each cell, spell on one `line`.
pub fn check(marks: &[Mark], shape: Shape, line: usize) -> Record {
    check_on_lines(marks, shape, |_| line)
}

/// The same for marks from several lines. `line_of` gives the line of a cell's index.
pub fn check_on_lines(marks: &[Mark], shape: Shape, line_of: impl Fn(usize) -> usize) -> Record {
    let alphabet = Alphabet::of(marks, shape.side());
    let mut givens = Grid::empty(shape);
    let mut entries = Vec::new();
    let mut notes = None;
    for (cell, &mark) in shape.cells().zip(marks) {
        let digit = |mark| {
            alphabet.digit(mark).map_err(|cause| {
                ReadError::at(line_of(cell.index()), catalogue::ImportAtCell { cell: shape.cell_message(cell), cause })
            })
        };
        match mark {
            Mark::Entry(value) => entries.extend(digit(Mark::Number(value.into()))?.map(|digit| (cell, digit))),
            Mark::Number(number @ 10..)
                if alphabet.has_pencil_marks()
                    && let Some(listed) = listed_candidates(number, shape.side()) =>
            {
                notes.get_or_insert_with(|| vec![DigitSet::EMPTY; marks.len()])[cell.index()] = listed;
            }
            _ => givens.set(cell, digit(mark)?),
        }
    }
    if let Some(notes) = &mut notes {
        unplace_listed_singles(&mut givens, notes);
    }
    let mut puzzle = Puzzle::new(givens, line_of(0));
    for (cell, digit) in entries {
        puzzle.enter(cell, digit);
    }
    if let Some(notes) = notes {
        puzzle.set_notes(notes, !marks.iter().any(|mark| mark.is_blank()));
    }
    Ok(puzzle)
}

/// Among pencil marks, a lone digit that a peer still lists has not been placed: it is the cell's last candidate.
fn unplace_listed_singles(givens: &mut Grid, notes: &mut [DigitSet]) {
    let shape = givens.shape();
    let listed = notes.to_vec();
    for (cell, digit) in givens.clone().filled() {
        if shape.cells().any(|peer| listed[peer.index()].contains(digit) && shape.sees(cell, peer)) {
            givens.set(cell, None);
            notes[cell.index()] = DigitSet::only(digit);
        }
    }
}
