//! What `www/core.js` calls. Each function but `svg` returns the JSON that the command prints.

use std::cell::OnceCell;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;
use sudoku_core::format::{MAX_BYTES, Puzzle, Record, TextReader};
use sudoku_core::generate::{Daily, Generator, Recipe};
use sudoku_core::words::Language;
use sudoku_core::{Budget, Date, Grid, Shape};
use sudoku_paper::svg::{self, Lettering};
use sudoku_report::source::{STANDARD_INPUT, Source};
use sudoku_report::{json, reason, search};
use wasm_bindgen::prelude::*;

use crate::options::Wanted;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct English;

impl Language for English {}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn read(text: &str) -> Result<String, JsError> {
    let puzzles = records(text, usize::MAX)?.into_iter().collect::<Result<Vec<_>, _>>()?;
    to_json(Vec::from_iter(puzzles.iter().map(|puzzle| sourced(puzzle.line(), json::Converted::new(puzzle.givens())))))
}

/// The solution is not in the JSON, but follows on the next line with a character for each cell. As JSON it would take
/// longer to write and to read than most puzzles take to solve.
#[wasm_bindgen]
pub fn solve(text: &str, timeout_ms: f64) -> Result<String, JsError> {
    let (givens, outcome, line) = match plain_line(text) {
        Some(givens) => {
            let outcome = within(timeout_ms, |budget| sudoku_core::solve::solve(&givens, 2, budget));
            (givens, outcome, 1)
        }
        None => {
            let puzzle = first(text)?;
            (puzzle.givens().clone(), within(timeout_ms, |budget| search::solutions(&puzzle, 2, budget)), puzzle.line())
        }
    };
    let mut solved = json::Solved::new(&givens, &outcome);
    let solution = solved.solution.take();
    let mut text = serde_json::to_vec(&sourced(line, solved))?;
    text.push(b'\n');
    if let Some(json::Cells(solution)) = solution {
        text.extend(solution.values());
    }
    Ok(String::from_utf8(text)?)
}

#[wasm_bindgen]
pub fn rate(text: &str, timeout_ms: f64) -> Result<String, JsError> {
    let puzzle = first(text)?;
    let (rating, _) = within(timeout_ms, |budget| reason::rate(&puzzle, budget));
    to_json(sourced(puzzle.line(), rating.map(json::Rating::from).unwrap_or_default()))
}

#[wasm_bindgen]
pub fn explain(text: &str, timeout_ms: f64) -> Result<String, JsError> {
    let puzzle = first(text)?;
    let (steps, _) = within(timeout_ms, |budget| reason::explain(&puzzle, budget));
    to_json(sourced(puzzle.line(), json::Steps::new(&steps, puzzle.givens().shape(), &English)))
}

#[wasm_bindgen]
pub fn generate(level: &str, size: &str, variant: &str, seed: &str, timeout_ms: f64) -> Result<String, JsError> {
    let Wanted { level, shape, variant } = Wanted::read(level, size, variant)?;
    let seed = seed.parse().map_err(|_| JsError::new("seed: expected a whole number from 0 to 2⁶⁴ − 1"))?;
    let recipe = Recipe::new(shape).level(level);
    let recipe = variant.map_or(recipe, |variant| recipe.variant(variant));
    make(Generator::new(&recipe, &mut Xoshiro256PlusPlus::seed_from_u64(seed))?, None, timeout_ms)
}

#[wasm_bindgen]
pub fn daily(
    level: &str,
    size: &str,
    variant: &str,
    date: &str,
    series: &str,
    timeout_ms: f64,
) -> Result<String, JsError> {
    let Wanted { level, shape, variant } = Wanted::read(level, size, variant)?;
    let date: Date = date.parse().map_err(|error| JsError::new(&format!("date: {error}")))?;
    let daily = Daily::new(date, level).shape(shape).series(series);
    make(variant.map_or(daily, |variant| daily.variant(variant)).generator()?, Some(date), timeout_ms)
}

#[wasm_bindgen]
pub fn svg(text: &str) -> Result<String, JsError> {
    Ok(svg::board(&sudoku_paper::Puzzle::new(first(text)?.game(), None).picture(), Lettering::Outlines))
}

/// 81 digits, with either dots or zeros for blanks. Ruling out every other format would take longer than solving them.
fn plain_line(text: &str) -> Option<Grid> {
    let cells: [u8; 81] = text.as_bytes().try_into().ok().filter(|_| !(text.contains('.') && text.contains('0')))?;
    Grid::from_values(Shape::CLASSIC, &cells.map(|cell| if cell == b'.' { 0 } else { cell.wrapping_sub(b'0') })).ok()
}

fn first(text: &str) -> Result<Puzzle, JsError> {
    Ok(records(text, 1)?.into_iter().next().ok_or_else(|| JsError::new("no puzzle was found"))??)
}

/// Stops reading once there are as many as are `wanted`.
fn records(text: &str, wanted: usize) -> Result<Vec<Record>, JsError> {
    if text.len() > MAX_BYTES {
        return Err(JsError::new(&format!("the text is longer than {} MiB", MAX_BYTES >> 20)));
    }
    let (mut reader, mut records) = (TextReader::with_variants(), Vec::new());
    // Node leaves a file's byte-order mark in its text.
    for line in text.trim_start_matches('\u{feff}').split_inclusive('\n') {
        if !reader.feed(line, &mut |record| records.push(record)) || records.len() >= wanted {
            return Ok(records);
        }
    }
    reader.finish(&mut |record| records.push(record));
    Ok(records)
}

fn make(mut generator: Generator, date: Option<Date>, timeout_ms: f64) -> Result<String, JsError> {
    let puzzle = within(timeout_ms, |budget| generator.advance(budget));
    let puzzle =
        puzzle.ok_or_else(|| JsError::new("time ran out before such a puzzle was found; timeoutMs allows more"))?;
    to_json(json::Generated::new(&puzzle, date))
}

fn within<T>(timeout_ms: f64, work: impl FnOnce(&mut Budget) -> T) -> T {
    // The clock starts at the budget's first poll, so that quick puzzles never read it.
    let start = OnceCell::new();
    let must_stop = || {
        let now = now();
        now - *start.get_or_init(|| now) >= timeout_ms
    };
    work(&mut Budget::unlimited().or_until(&must_stop))
}

fn sourced<Object>(line: usize, object: Object) -> json::Sourced<'static, Object> {
    json::Sourced { object, source: Source { file: STANDARD_INPUT, line, is_one_of_several: false } }
}

fn to_json(object: impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(&object)?)
}
