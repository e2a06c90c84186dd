//! Reads the values of options.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_core::Shape;
use sudoku_core::format::Format;
use sudoku_core::rules::{RuleId, Variant};
use sudoku_languages::{FILES, Translation};
use sudoku_paper::{LONGEST_TITLE, PerPage};

use super::Target;
use crate::document::FileKind;

const MOST_JOBS: usize = 256;

/// Takes the id of one of `all`, so that help and errors list them.
pub fn one_of<T: Copy + Send + Sync>(all: &'static [T], id: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&item| id(item))).try_map(move |text| {
        all.iter().copied().find(|&item| id(item).eq_ignore_ascii_case(&text)).ok_or("unknown value")
    })
}

pub fn target() -> impl TypedValueParser<Value = Target> {
    let text_format = |id: String| Format::ALL.iter().copied().find(|format| format.id() == id);
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.id()).chain(["fpuzzles"]))
        .map(move |id| text_format(id).map_or(Target::FPuzzles, Target::Text))
}

pub fn variant(text: &str) -> Result<Variant, String> {
    Variant::from_id(text).ok_or_else(|| {
        let cause = if RuleId::from_id(text).is_some() { "that rule cannot be generated" } else { "no such rule" };
        let ids: Vec<&str> = Variant::ALL.iter().map(|variant| variant.id()).collect();
        format!("{cause}; choose from {}", ids.join(", "))
    })
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0).ok_or("expected a number of seconds")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn size(text: &str) -> Result<Shape, String> {
    Shape::new(text.parse().map_err(|_| "expected a number from 1 to 64")?).map_err(|error| error.to_string())
}

pub fn boxes(text: &str) -> Result<Shape, String> {
    let numbers =
        text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = numbers.ok_or("expected rows and columns, such as 2x3")?;
    Shape::with_boxes(rows, columns).map_err(|error| error.to_string())
}

pub fn jobs(text: &str) -> Result<NonZeroUsize, String> {
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MOST_JOBS);
    jobs.ok_or_else(|| format!("expected a number from 1 to {MOST_JOBS}"))
}

pub fn per_page() -> impl TypedValueParser<Value = PerPage> {
    one_of(&PerPage::ALL, PerPage::id)
}

pub fn title(text: &str) -> Result<String, String> {
    (text.chars().count() <= LONGEST_TITLE)
        .then(|| text.into())
        .ok_or(format!("expected at most {LONGEST_TITLE} characters"))
}

pub fn output(text: &str) -> Result<(PathBuf, FileKind), &'static str> {
    let path = PathBuf::from(text);
    let kind = FileKind::of(&path).ok_or("expected a name that ends in .svg, .png or .pdf")?;
    Ok((path, kind))
}

pub fn language(tag: &str) -> Result<Arc<Translation>, String> {
    let codes = || Vec::from_iter(FILES.iter().map(|(code, _)| *code)).join(", ");
    Translation::find(tag).map(Arc::new).ok_or_else(|| format!("no such language; choose from en, {}", codes()))
}
