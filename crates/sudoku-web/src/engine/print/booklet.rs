use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sudoku_core::generate::{Generator, Recipe};
use sudoku_core::{Level, Shape};

use crate::engine::context::{Context, fail};
use crate::engine::open::save_of;
use crate::protocol::Reply;
use crate::store::{Origin, Save};
use crate::text::menus::sentence;
use crate::text::share::MAKING_BOOKLET;

/// Every digit is an element of the page, and a phone's print preview stalls on many more.
const MOST_CELLS: usize = 50_000;
const MOST_PUZZLES: usize = 120;

pub struct Booklet {
    pub shape: Shape,
    pub level: Level,
    pub count: usize,
    pub per_page: usize,
}

impl Booklet {
    pub fn most_puzzles(shape: Shape) -> usize {
        (MOST_CELLS / shape.cell_count()).min(MOST_PUZZLES)
    }

    /// Makes the puzzles, all different, in slices.
    pub fn make(&self, cx: &mut Context) -> Result<Vec<Save>, Reply> {
        let recipe = Recipe::new(self.shape).level(self.level);
        let start =
            |rng: &mut Xoshiro256PlusPlus| Generator::new(&recipe, rng).map_err(|error| fail(&sentence(&error)));
        cx.in_slices(
            MAKING_BOOKLET,
            |cx| Ok((Vec::<Save>::new(), start(cx.rng)?, Xoshiro256PlusPlus::from_rng(cx.rng))),
            |(made, generator, rng), budget, _| {
                while let Some(puzzle) = generator.advance(budget) {
                    if made.iter().all(|save| *save.game.givens() != puzzle.givens) {
                        made.push(save_of(puzzle, Origin::Generated));
                    }
                    match start(rng) {
                        Ok(next) if made.len() < self.count => *generator = next,
                        _ => return Ok(std::mem::take(made)),
                    }
                }
                Err(Some(((100 * made.len() + usize::from(generator.progress())) / self.count) as u8))
            },
        )
    }
}
