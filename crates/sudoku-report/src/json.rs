//! The objects of `--format json`, which the library returns too. Fields are written in the order given here.

use serde::{Serialize, Serializer};
use sudoku_core::format::fpuzzles_json;
use sudoku_core::logic::{self, Technique};
use sudoku_core::rules::{RuleId, Rules};
use sudoku_core::solve::Outcome;
use sudoku_core::words::Language;
use sudoku_core::{Candidate, Date, Grid, Level, Shape, Symbols, generate};

use crate::source::Source;

/// A flat list, row by row, with 0 for empty.
pub struct Cells<'a>(pub &'a Grid);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.values())
    }
}

/// An object about a puzzle that was read, and where from.
#[derive(Serialize)]
pub struct Sourced<'a, Object> {
    #[serde(flatten)]
    pub object: Object,
    pub source: Source<'a>,
}

/// The fields that open every object with a board in it.
#[derive(Serialize)]
struct Board {
    size: usize,
    r#box: [usize; 2],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<&'static str>,
}

impl From<&Grid> for Board {
    fn from(givens: &Grid) -> Self {
        let rules = givens.rules().into_iter().flat_map(Rules::ids).map(RuleId::id).collect();
        let shape = givens.shape();
        Self { size: shape.side(), r#box: [shape.box_rows(), shape.box_columns()], rules }
    }
}

#[derive(Serialize)]
pub struct Solved<'a> {
    #[serde(flatten)]
    board: Board,
    status: &'static str,
    pub solution: Option<Cells<'a>>,
}

impl<'a> Solved<'a> {
    pub fn new(givens: &Grid, outcome: &'a Outcome) -> Self {
        Self { board: givens.into(), status: outcome.status().id(), solution: outcome.solution().map(Cells) }
    }
}

#[derive(Serialize)]
pub struct Converted<'a> {
    #[serde(flatten)]
    board: Board,
    givens: Cells<'a>,
}

impl<'a> Converted<'a> {
    pub fn new(givens: &'a Grid) -> Self {
        Self { board: givens.into(), givens: Cells(givens) }
    }
}

#[derive(Serialize)]
pub struct Generated<'a> {
    #[serde(flatten)]
    board: Board,
    givens: Cells<'a>,
    solution: Cells<'a>,
    level: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    fpuzzles: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

impl<'a> Generated<'a> {
    /// A daily puzzle has its `date`.
    pub fn new(
        generate::Generated { givens, solution, level, .. }: &'a generate::Generated,
        date: Option<Date>,
    ) -> Self {
        Self {
            board: givens.into(),
            givens: Cells(givens),
            solution: Cells(solution),
            level: level.id(),
            fpuzzles: givens.rules().and_then(|_| serde_json::from_str(&fpuzzles_json(givens)?).ok()),
            date: date.map(|date| date.to_string()),
        }
    }
}

#[derive(Serialize)]
pub struct Scanned<'a> {
    pub file: &'a str,
    pub size: usize,
    pub givens: Cells<'a>,
    pub entries: Cells<'a>,
    pub doubtful: Vec<[usize; 2]>,
}

/// The default is for a puzzle that was not rated.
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

impl Steps {
    pub fn new(steps: &[logic::Step], shape: Shape, language: &dyn Language) -> Self {
        Self { steps: steps.iter().map(|step| Step::new(step, shape, language)).collect() }
    }
}

#[derive(Serialize)]
struct Step {
    technique: &'static str,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
    text: String,
}

impl Step {
    fn new(step: &logic::Step, shape: Shape, language: &dyn Language) -> Self {
        let row_column_digit =
            |&Candidate { cell, digit }: &Candidate| [shape.row(cell) + 1, shape.column(cell) + 1, digit.get().into()];
        Self {
            technique: step.technique().id(),
            place: step.placements().iter().map(row_column_digit).collect(),
            remove: step.removals().iter().map(row_column_digit).collect(),
            text: step.text_message(Symbols::Numbers).text(language),
        }
    }
}
