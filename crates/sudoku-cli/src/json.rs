//! The objects of `--format json`. Fields are written in the order given here.

use serde::{Serialize, Serializer};
use sudoku_core::logic::{self, Technique};
use sudoku_core::{Candidate, Grid, Level, Shape, Symbols};

use crate::session::Session;

pub fn print(session: &mut Session, object: &impl Serialize) {
    // These types always serialise, and writing to a vector cannot fail.
    _ = serde_json::to_writer(&mut session.out, object);
    session.out.push(b'\n');
}

/// A flat list, row by row, with 0 for empty.
pub struct Cells<'a>(pub &'a Grid);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.values())
    }
}

/// `size` and `box`, then the fields of `T`.
#[derive(Serialize)]
pub struct Board<T> {
    size: usize,
    r#box: [usize; 2],
    #[serde(flatten)]
    rest: T,
}

impl<T> Board<T> {
    pub fn new(shape: Shape, rest: T) -> Self {
        Self { size: shape.side(), r#box: [shape.box_rows(), shape.box_columns()], rest }
    }
}

#[derive(Serialize)]
pub struct Solved<'a> {
    pub status: &'static str,
    pub solution: Option<Cells<'a>>,
}

#[derive(Serialize)]
pub struct Converted<'a> {
    pub givens: Cells<'a>,
}

#[derive(Serialize)]
pub struct Generated<'a> {
    pub givens: Cells<'a>,
    pub solution: Cells<'a>,
    pub level: &'static str,
}

#[derive(Default, Serialize)]
pub struct Rating {
    rating: Option<f64>,
    level: Option<&'static str>,
    hardest: Option<&'static str>,
    complete: bool,
}

impl From<logic::Rating> for Rating {
    fn from(rating: logic::Rating) -> Self {
        Self {
            rating: Some(f64::from(rating.tenths) / 10.0),
            level: rating.level.map(Level::id),
            hardest: rating.hardest.map(Technique::id),
            complete: rating.complete,
        }
    }
}

#[derive(Serialize)]
pub struct Steps {
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    technique: &'static str,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
    text: String,
}

impl Steps {
    pub fn new(steps: &[logic::Step], shape: Shape) -> Self {
        let triples = |list: &[Candidate]| list.iter().map(|&candidate| triple(candidate, shape)).collect();
        let step = |step: &logic::Step| Step {
            technique: step.technique().id(),
            place: triples(step.placements()),
            remove: triples(step.removals()),
            text: step.text(Symbols::Numbers),
        };
        Self { steps: steps.iter().map(step).collect() }
    }
}

/// Row, column and digit, all from 1.
pub fn triple(Candidate { cell, digit }: Candidate, shape: Shape) -> [usize; 3] {
    [shape.row(cell) + 1, shape.column(cell) + 1, digit.get().into()]
}
