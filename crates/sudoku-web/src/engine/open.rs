//! Making the puzzle that was asked for.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::game::Game;
use sudoku_core::generate::{Daily, GenerateError, Generated, Generator, Recipe, levels};
use sudoku_core::{Date, Level, Shape};

use super::context::{Context, Outcome, fail};
use super::{SMALLEST_SIDE, import};
use crate::protocol::{Asked, Command, Reply};
use crate::store::{Answer, Origin, Save, fingerprint, key};
use crate::text::menus as text;

const LONGEST_WAIT_MS: u64 = 180_000;

/// The game that the element's attributes describe.
pub fn asked_for(cx: &mut Context, asked: &Asked) -> Outcome {
    if !asked.puzzle.trim().is_empty() {
        return import::load(asked.puzzle.as_bytes());
    }
    let level = read_level(&asked.level)?.unwrap_or(Level::Easy);
    let shape = read_shape(&asked.size)?.unwrap_or(Shape::CLASSIC);
    if asked.daily {
        return daily(cx, cx.job.today, level, shape, &asked.seed);
    }
    let recipe = Recipe::new(shape).level(level);
    if !asked.seed.is_empty() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(fingerprint(&asked.seed));
        return start(cx, Origin::Generated, &mut |_| Generator::new(&recipe, &mut rng));
    }
    let fits =
        |save: &Save| save.origin == Origin::Generated && save.level == Some(level) && save.game.shape() == shape;
    let unfinished = (cx.stored(&[key::GAME])?.iter())
        .filter_map(|(key, text)| Some((key.strip_prefix(key::GAME)?, Save::from_text(text).ok().filter(fits)?)))
        .max_by_key(|(_, save)| save.played_ms);
    match unfinished {
        Some((id, _)) => Ok(vec![Command::Resume(id.into())]),
        None => start(cx, Origin::Generated, &mut |cx| Generator::new(&recipe, cx.rng)),
    }
}

/// A new puzzle. What is not named is as near to the present game as can be made.
pub fn fresh(cx: &mut Context, level: &str, size: &str) -> Outcome {
    let present = cx.game().ok();
    let shape = read_shape(size)?.unwrap_or(playable_shape(present.as_ref()));
    let like_present = present.and_then(|save| save.level).unwrap_or(Level::Easy);
    let nearest = levels(shape).iter().copied().rfind(|&level| level <= like_present);
    let recipe = Recipe::new(shape).level(read_level(level)?.or(nearest).unwrap_or(Level::Easy));
    start(cx, Origin::Generated, &mut |cx| Generator::new(&recipe, cx.rng))
}

/// The daily puzzle of `day`, counted from 1970.
pub fn daily(cx: &mut Context, day: i32, level: Level, shape: Shape, series: &str) -> Outcome {
    let date = Date::from_day_number(day).ok_or_else(|| fail(text::BAD_DATE))?;
    let origin = Origin::Daily { day, series: series.into() };
    start(cx, origin, &mut |_| Daily::new(date, level).shape(shape).series(series).generator())
}

pub fn playable_shape(present: Option<&Save>) -> Shape {
    present.map(|save| save.game.shape()).filter(|shape| shape.side() >= SMALLEST_SIDE).unwrap_or(Shape::CLASSIC)
}

pub fn read_level(level: &str) -> Result<Option<Level>, Reply> {
    match level.trim() {
        "" => Ok(None),
        id => Level::from_id(id).map(Some).ok_or_else(|| fail(&text::bad_level(id))),
    }
}

pub fn read_shape(size: &str) -> Result<Option<Shape>, Reply> {
    let shape = |side: &str| Shape::new(side.parse().ok().filter(|&side| side >= SMALLEST_SIDE)?).ok();
    match size.trim() {
        "" => Ok(None),
        side => shape(side).map(Some).ok_or_else(|| fail(&text::bad_size(side))),
    }
}

pub fn save_of(puzzle: Generated, origin: Origin) -> Save {
    let Generated { givens, solution, level, .. } = puzzle;
    Save { level: Some(level), answer: Answer::One(solution), ..Save::new(Game::new(givens), origin) }
}

fn start(
    cx: &mut Context,
    origin: Origin,
    make: &mut dyn FnMut(&mut Context) -> Result<Generator, GenerateError>,
) -> Outcome {
    let puzzle = cx.in_slices(
        text::MAKING,
        |cx| make(cx).map_err(|error| fail(&text::sentence(&error))),
        |generator, budget, spent_ms| match generator.advance(budget) {
            None if spent_ms < LONGEST_WAIT_MS => Err(Some(generator.progress())),
            found => Ok(found),
        },
    )?;
    let puzzle = puzzle.ok_or_else(|| fail(&text::sentence(&GenerateError::OutOfBudget)))?;
    Ok(vec![Command::Start(save_of(puzzle, origin).to_text())])
}
