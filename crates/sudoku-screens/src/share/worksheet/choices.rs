//! Which puzzles a worksheet is to have, and making them.

use sudoku_core::game::Game;
use sudoku_core::generate::Generator;
use sudoku_core::rules::Variant;
use sudoku_core::{Level, Shape};
use sudoku_paper::{Puzzle, Worksheet};
use sudoku_protocol::view::{button, primary_button};
use sudoku_protocol::{Command, Failure, PuzzleKind, playable_shape, words};

use super::Route;
use crate::play::puzzles::{levels_of, nearest_of, recipe, refusal, variant_shapes};
use crate::play::size_fields::USUAL_SIDES;
use crate::share::print;
use crate::ui::{self, chip, chips, drop_down, number_field, remark};
use crate::worker::{Context, Slice};

const KIND_FIELD: &str = "kind";
const SIZE_FIELD: &str = "sizes";
const FIRST_LEVEL_FIELD: &str = "first-level";
const LAST_LEVEL_FIELD: &str = "last-level";
const COUNT_FIELD: &str = "count";

const USUAL_COUNT: usize = 4;
/// Every digit is an element of the page, and a phone's print preview stalls on many more.
const MOST_CELLS: usize = 50_000;
const MOST_PUZZLES: usize = 120;

pub struct Choices {
    variant: Option<Variant>,
    /// Smallest first.
    shapes: Vec<Shape>,
    /// Those of the first puzzle and of the last.
    levels: [Level; 2],
    typed_count: String,
}

impl Choices {
    pub fn like(last: Option<&Worksheet>) -> Self {
        let puzzles = last.map_or(&[][..], |last| &last.puzzles);
        let variant = puzzles.first().and_then(|first| PuzzleKind::of(first.game.givens()).variant());
        let level = |puzzle: Option<&Puzzle>| puzzle.and_then(|puzzle| puzzle.level).unwrap_or(Level::Easy);
        let was_used = |shape: &Shape| match last {
            Some(_) => puzzles.iter().any(|puzzle| puzzle.game.shape().side() == shape.side()),
            None => *shape == Shape::CLASSIC,
        };
        Self {
            variant,
            shapes: shapes_of(variant).into_iter().filter(was_used).collect(),
            levels: [level(puzzles.first()), level(puzzles.last())],
            typed_count: last.map_or(USUAL_COUNT, |_| puzzles.len()).to_string(),
        }
    }

    /// What the fields ask for.
    pub fn read(cx: &Context) -> Self {
        let variant = cx.field(KIND_FIELD).and_then(Variant::from_id);
        let is_checked = |shape: &Shape| cx.job.form.0.contains(&(SIZE_FIELD.into(), shape.side().to_string()));
        let level = |name| cx.field(name).and_then(Level::from_id).unwrap_or(Level::Easy);
        let first = level(FIRST_LEVEL_FIELD);
        Self {
            variant,
            shapes: shapes_of(variant).into_iter().filter(is_checked).collect(),
            levels: [first, level(LAST_LEVEL_FIELD).max(first)],
            typed_count: cx.field(COUNT_FIELD).unwrap_or_default().into(),
        }
    }

    pub fn sheet(&self, has_last: bool) -> Command {
        let changed = &Route::Choose.into();
        let kinds = Variant::ALL.iter().map(|variant| (variant.id(), variant.name_message()));
        let kinds = [("classic", words::KIND_CLASSIC)].into_iter().chain(kinds);
        let size = |shape: Shape| {
            let (side, is_checked) = (shape.side().to_string(), self.shapes.contains(&shape));
            chip(
                ui::input("checkbox", SIZE_FIELD).attr("value", &side).flag("checked", is_checked),
                words::size(shape),
                changed,
            )
        };
        let offered = levels_of(self.variant, self.shapes.last().copied().unwrap_or(Shape::CLASSIC));
        let [first, last] = self.levels.map(|level| nearest_of(offered, Some(level)));
        let from = |least| {
            offered.iter().filter(move |&&level| level >= least).map(|level| (level.id(), level.name_message()))
        };
        let body = vec![
            chips(words::WORKSHEET_SIZES, shapes_of(self.variant).into_iter().map(size)),
            drop_down(words::WORKSHEET_EASIEST, FIRST_LEVEL_FIELD, from(Level::Beginner), first.id(), changed),
            drop_down(words::WORKSHEET_HARDEST, LAST_LEVEL_FIELD, from(first), last.id(), changed),
            drop_down(words::WORKSHEET_RULES, KIND_FIELD, kinds, self.variant.map_or("classic", Variant::id), changed),
            number_field(words::WORKSHEET_COUNT, COUNT_FIELD, &self.typed_count, 1..=self.most_puzzles(), changed),
            remark(if self.shapes.is_empty() { words::WORKSHEET_NO_SIZE } else { words::WORKSHEET_ORDER })
                .role("status"),
        ];
        let mut actions = vec![primary_button(words::WORKSHEET_MAKE).on(Route::Make)];
        actions.extend(has_last.then(|| button(words::WORKSHEET_LAST).on(Route::Last)));
        ui::sheet(words::WORKSHEET, Some(print::Route::Open.into()), body, actions)
    }

    fn most_puzzles(&self) -> usize {
        most_puzzles(self.shapes.iter().copied())
    }

    /// The board and the level of each puzzle. The sizes share the sheet equally, and the levels climb evenly across it.
    fn plan(&self) -> Result<Vec<(Shape, Level)>, Failure> {
        self.shapes.first().ok_or(words::WORKSHEET_NO_SIZE)?;
        let most = self.most_puzzles();
        let count = self.typed_count.trim().parse().ok().filter(|count| (1..=most).contains(count));
        let count: usize = count.ok_or_else(|| Failure::refused(words::WorksheetBadCount { count: most }))?;
        let levels = &Level::ALL[self.levels[0] as usize..=self.levels[1] as usize];
        // With fewer puzzles than there are steps, the first and the last are still those that were asked for.
        let step = |index: usize, steps: usize| {
            if count >= steps { index * steps / count } else { index * (steps - 1) / (count - 1).max(1) }
        };
        let planned = |index| {
            let shape = self.shapes[step(index, self.shapes.len())];
            (shape, nearest_of(levels_of(self.variant, shape), Some(levels[step(index, levels.len())])))
        };
        Ok((0..count).map(planned).collect())
    }

    /// Makes the puzzles, all different.
    pub async fn make(&self, cx: &Context) -> Result<Vec<Puzzle>, Failure> {
        let (plan, mut rng) = (self.plan()?, cx.rng());
        let mut begin = |&(shape, level)| Generator::new(&recipe(level, shape, self.variant), &mut rng);
        let (mut generator, mut made) = (begin(&plan[0]).map_err(refusal)?, Vec::<Puzzle>::new());
        cx.in_slices(words::WORKSHEET_MAKING, |budget, _| {
            while let Some(puzzle) = generator.advance(budget) {
                if made.iter().all(|earlier| *earlier.game.givens() != puzzle.givens) {
                    made.push(Puzzle::new(Game::new(puzzle.givens), Some(puzzle.level)));
                }
                match plan.get(made.len()).map(&mut begin) {
                    Some(Ok(next)) => generator = next,
                    Some(Err(error)) => return Slice::Done(Err(refusal(error))),
                    None => return Slice::Done(Ok(())),
                }
            }
            let percent = (100 * made.len() + usize::from(generator.progress())) / plan.len();
            Slice::Unfinished { percent: Some(percent as u8) }
        })
        .await?;
        Ok(made)
    }
}

/// How many puzzles a worksheet with such boards may have.
pub fn most_puzzles(shapes: impl Iterator<Item = Shape>) -> usize {
    shapes.map(|shape| MOST_CELLS / shape.cell_count()).fold(MOST_PUZZLES, usize::min)
}

fn shapes_of(variant: Option<Variant>) -> Vec<Shape> {
    match variant {
        Some(variant) => variant_shapes(variant).collect(),
        None => USUAL_SIDES.into_iter().filter_map(playable_shape).collect(),
    }
}
