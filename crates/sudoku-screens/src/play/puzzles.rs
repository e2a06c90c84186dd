//! Making the puzzle that was asked for.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::generate::{Daily, GenerateError, Generated, Generator, Recipe, levels, variant_levels};
use sudoku_core::rules::{Rules, Variant};
use sudoku_core::{Date, Grid, Level, Shape};
use sudoku_protocol::store::{Origin, Save, fingerprint};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Failure, PuzzleKind, SMALLEST_SIDE, SiteDaily};

use crate::worker::{Context, JobResult, Slice};

const LONGEST_WAIT_MS: u64 = 180_000;

/// A new puzzle. What is not named is as near to the present game as can be made.
pub async fn generate(cx: &Context, level: Option<Level>, shape: Option<Shape>, kind: Option<PuzzleKind>) -> JobResult {
    let board_for = |variant: Option<Variant>| {
        shape.unwrap_or_else(|| variant.map_or(present_shape(cx), |variant| shape_for(variant, present_shape(cx))))
    };
    let offers_what_is_named = |&variant: &Variant| {
        variant_levels(variant, board_for(Some(variant))).iter().any(|&offered| level.is_none_or(|it| it == offered))
    };
    let variant = kind.map_or_else(|| present_variant(cx).filter(offers_what_is_named), PuzzleKind::variant);
    let shape = board_for(variant);
    let present_level = cx.game().ok().and_then(|save| save.level);
    let level = level.unwrap_or_else(|| nearest_of(levels_of(variant, shape), present_level));
    start(cx, Generator::new(&recipe(level, shape, variant), &mut cx.rng()), Origin::Generated).await
}

pub async fn seeded(cx: &Context, level: Level, shape: Shape, variant: Option<Variant>, seed: &str) -> JobResult {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(fingerprint(seed));
    start(cx, Generator::new(&recipe(level, shape, variant), &mut rng), Origin::Generated).await
}

pub fn recipe(level: Level, shape: Shape, variant: Option<Variant>) -> Recipe {
    let recipe = Recipe::new(shape).level(level);
    variant.map_or(recipe, |variant| recipe.variant(variant))
}

/// The day that a site's `date` attribute names, or else today, counted from 1970.
pub fn day(cx: &Context, date: Option<&str>) -> Result<i32, Failure> {
    let Some(text) = date.map(str::trim).filter(|text| !text.is_empty()) else { return Ok(cx.job.today) };
    text.parse().map(Date::day_number).map_err(|_| Failure::refused(words::NotADate { text: words::excerpt(text) }))
}

/// The daily puzzle of `day`, counted from 1970.
pub async fn daily(cx: &Context, day: i32, which: &SiteDaily) -> JobResult {
    let recipe = daily_recipe(day, which).ok_or(words::DAILY_BAD_DATE)?;
    start(cx, recipe.generator(), Origin::Daily { day, series: which.series.clone() }).await
}

pub fn daily_recipe(day: i32, which: &SiteDaily) -> Option<Daily<'_>> {
    let daily = Daily::new(Date::from_day_number(day)?, which.level).shape(which.shape);
    let daily = which.variant.map_or(daily, |variant| daily.variant(variant));
    Some(which.series.as_deref().map_or(daily, |series| daily.series(series)))
}

/// The shape of the present game, if new puzzles can have it, or else the classic one. A jigsaw's gets its boxes back.
pub fn present_shape(cx: &Context) -> Shape {
    let usual = |givens: &Grid| match givens.rules() {
        Some(_) => Shape::new(givens.shape().side()).ok(),
        None => Some(givens.shape()),
    };
    let shape = cx.game().ok().and_then(|save| usual(save.game.givens()));
    shape.filter(|shape| shape.side() >= SMALLEST_SIDE).unwrap_or(Shape::CLASSIC)
}

/// The kind of the present game, or else the first that has one of its rules.
pub fn present_variant(cx: &Context) -> Option<Variant> {
    let rules = cx.game().ok()?.game.givens().rules()?.ids();
    Variant::ALL.iter().copied().find(|variant| rules.contains(&variant.rule()))
}

/// The boards that `variant` is made on, smallest first.
pub fn variant_shapes(variant: Variant) -> impl Iterator<Item = Shape> {
    let shapes = (SMALLEST_SIDE..=Shape::MAX_SIDE).filter_map(|side| Shape::new(side).ok());
    shapes.filter(move |&shape| !variant_levels(variant, shape).is_empty())
}

/// `wanted` if `variant` is made on it, or else the classic board.
pub fn shape_for(variant: Variant, wanted: Shape) -> Shape {
    if variant_levels(variant, wanted).is_empty() { Shape::CLASSIC } else { wanted }
}

pub fn levels_of(variant: Option<Variant>, shape: Shape) -> &'static [Level] {
    variant.map_or(levels(shape), |variant| variant_levels(variant, shape))
}

/// The hardest level that `shape` offers and that is no harder than `wanted`.
pub fn nearest_level(shape: Shape, wanted: Option<Level>) -> Level {
    nearest_of(levels(shape), wanted)
}

/// The hardest of `levels` that is no harder than `wanted`.
pub fn nearest_of(levels: &[Level], wanted: Option<Level>) -> Level {
    let wanted = wanted.unwrap_or(Level::Easy);
    levels.iter().copied().rfind(|&level| level <= wanted).unwrap_or(Level::Easy)
}

fn save_of(puzzle: Generated, origin: Origin) -> Save {
    Save::of_puzzle(puzzle.givens, puzzle.solution, puzzle.level, origin)
}

pub fn refusal(error: GenerateError) -> Failure {
    match error {
        GenerateError::Unreachable { shape, level, .. } => {
            // The hardest level is named as a site's `level` attribute would name it.
            let hardest = Message::verbatim(nearest_level(shape, Some(level)).id());
            Failure::refused(words::LevelNotOffered { level: level.name_message(), size: words::size(shape), hardest })
        }
        GenerateError::VariantsUnavailable => Failure::NeedsFullEdition,
        GenerateError::VariantDoesNotFit { variant, shape, .. } if Rules::ARE_AVAILABLE => {
            let sizes = Message::list(words::BETWEEN_ITEMS, variant_shapes(variant).map(words::size));
            Failure::refused(words::VariantNotOffered { kind: variant.name_message(), size: words::size(shape), sizes })
        }
        GenerateError::VariantUnreachable { variant, shape, level, .. } if Rules::ARE_AVAILABLE => {
            let ids = variant_levels(variant, shape).iter().map(|level| Message::verbatim(level.id()));
            Failure::refused(words::VariantLevelNotOffered {
                level: level.name_message(),
                kind: variant.name_message(),
                size: words::size(shape),
                levels: Message::list(words::BETWEEN_ITEMS, ids),
            })
        }
        _ => words::NO_PUZZLE_IN_TIME.into(),
    }
}

async fn start(cx: &Context, generator: Result<Generator, GenerateError>, origin: Origin) -> JobResult {
    let mut generator = generator.map_err(refusal)?;
    let making = cx.in_slices(words::MAKING_PUZZLE, |budget, spent_ms| match generator.advance(budget) {
        None if spent_ms < LONGEST_WAIT_MS => Slice::Unfinished { percent: Some(generator.progress()) },
        found => Slice::Done(found),
    });
    let puzzle = making.await.ok_or(words::NO_PUZZLE_IN_TIME)?;
    Ok(vec![Command::Start(Box::new(save_of(puzzle, origin)))])
}
