//! Setting a variant: drawing its clues, while the verdict and the true candidates follow.
//!
//! The page keeps the [`Bench`] as bytes, and sends it back with the strokes since. See [`sudoku_protocol::workbench`].

mod bench;
mod drafts;
mod drawing;
mod guide;
mod hand;
mod history;
mod judge;
mod keys;
mod order;
mod panel;
mod picture;
mod regions;
mod sheets;
mod sketch;
mod tool;
mod verdict;

pub use judge::Judge;

use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use sudoku_core::{Grid, Shape};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::workbench::Stroke;
use sudoku_protocol::{Change, Command, Exercise, Failure, Request, SMALLEST_SIDE, Stage, wire};

use crate::solver::mark_helped;
use crate::worker::{Context, JobResult, Slice, Work};
use bench::{Bench, Effects};
use order::Order;
use sketch::Sketch;

/// A larger board leaves no room for clues.
const LARGEST_SIDE: usize = 16;
/// How long the verdict may hold up a stroke. One that takes longer follows by itself.
const QUICK_MS: u64 = 15;
/// How often a slow verdict shows what it has found.
const REPORT_MS: u64 = 300;

/// A `String` is the key of a stored draft.
#[derive(Serialize, Deserialize)]
pub enum Route {
    /// Goes on with the latest draft, or else starts a blank 9×9.
    Open,
    /// Starts a draft from this puzzle.
    Edit(Grid),
    Drafts,
    Continue(String),
    ConfirmDelete(String),
    Delete(String),
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    Failure::unless_in_full_edition()?;
    (Box::pin(follow(cx, route)) as Work<'_>).await
}

pub async fn answer(cx: &Context, state: &[u8], strokes: &[u8]) -> JobResult {
    Failure::unless_in_full_edition()?;
    (Box::pin(apply(cx, wire::decode(state)?, wire::decode(strokes)?)) as Work<'_>).await
}

async fn follow(cx: &Context, route: Route) -> JobResult {
    let mut commands = vec![Command::BackToGame];
    let (grid, slot) = match route {
        Route::Open => match drafts::all(cx).await.into_iter().next() {
            Some(latest) => (latest.grid, Some(latest.slot)),
            None => (Grid::empty(Shape::CLASSIC), None),
        },
        Route::Edit(grid) if !(SMALLEST_SIDE..=LARGEST_SIDE).contains(&grid.shape().side()) => {
            return Err(Failure::refused(words::SetterSizes { least: SMALLEST_SIDE, most: LARGEST_SIDE }));
        }
        Route::Edit(grid) => {
            // The true candidates give a puzzle away.
            if !Sketch::of(&grid).is_blank() {
                commands.extend(mark_helped(cx, &grid, &grid).await);
            }
            let same = drafts::all(cx).await.into_iter().find(|draft| draft.grid == grid);
            (grid, same.map(|draft| draft.slot))
        }
        Route::Continue(key) => drafts::read(cx, &key).await.map(|draft| (draft.grid, Some(draft.slot)))?,
        Route::Drafts => return Ok(vec![drafts::sheet(cx).await]),
        Route::ConfirmDelete(key) => return Ok(vec![drafts::confirmation(drafts::read(cx, &key).await?)]),
        Route::Delete(key) => return Ok(vec![Command::Store(vec![Change::Remove { key }]), Route::Drafts.into()]),
    };
    let bench = Bench::new(Sketch::of(&grid), slot);
    let speech = words::sentences([words::sentence(words::SETTER), bench.guide()]);
    commands.extend(display(cx, &bench, Effects { speech: Some(speech), ..Effects::default() }).await?);
    Ok(commands)
}

async fn apply(cx: &Context, mut bench: Bench, strokes: Vec<Stroke>) -> JobResult {
    let (before, mut effects) = (bench.sketch.clone(), Effects { only_waits: true, ..Effects::default() });
    for stroke in strokes {
        bench.apply(stroke, &mut effects)?;
    }
    let mut commands = Vec::new();
    if bench.sketch != before {
        commands.push(drafts::save(cx, &bench.sketch, &mut bench.slot).await?);
    }
    commands.extend(display(cx, &bench, effects).await?);
    Ok(commands)
}

async fn display(cx: &Context, bench: &Bench, effects: Effects) -> JobResult {
    let (grid, bare) = (bench.sketch.grid()?, bench.sketch.bare_grid()?);
    let judge = cx.caches.judge.get_or_insert_with(&bare, || RefCell::new(Judge::new(bare.clone())));
    if effects.only_waits {
        think(cx, &judge).await;
    } else {
        cx.within(QUICK_MS, |budget| judge.borrow_mut().run(budget));
    }
    let judge = judge.borrow();
    let verdict = verdict::of(bench, &grid, &judge);
    let stage = Stage {
        picture: picture::draw(bench, &grid, &judge, &verdict, cx.symbols(grid.shape())),
        panel: panel::panel(bench, &verdict),
        speech: effects.speech,
        next: bench.can_finish().then(|| Order::Finish.into()),
    };
    let sheet = effects.sheet.map(|sheet| sheets::open(cx, sheet, bench, &grid, &verdict));
    let next = if effects.leaves { Some(Command::Close) } else { (!judge.has_ended()).then(|| Order::Think.into()) };
    let request = Request::Workbench { state: wire::encode(bench), strokes: Vec::new() };
    let title = title(&grid);
    let exercise = Exercise { judge: request, values: grid, mode: None, cursor: None };
    let shown = Command::ShowExercise { title, stage: stage.into(), exercise: exercise.into() };
    Ok([shown].into_iter().chain(sheet).chain(next).collect())
}

async fn think(cx: &Context, judge: &RefCell<Judge>) {
    let spent_ms = cx.in_slices(words::SOLVING, |budget, spent_ms| {
        let is_over = judge.borrow_mut().run(budget) || spent_ms >= REPORT_MS;
        if is_over { Slice::Done(spent_ms) } else { Slice::Unfinished { percent: None } }
    });
    let spent_ms = spent_ms.await;
    judge.borrow_mut().charge(spent_ms);
}

/// It names the rules, since some have nothing to draw.
fn title(grid: &Grid) -> Message {
    let Some(ids) = grid.rules().map(|rules| rules.ids()).filter(|ids| !ids.is_empty()) else { return words::SETTER };
    words::SetterOf { rules: Message::list(words::BETWEEN_ITEMS, ids.iter().map(|id| id.name_message())) }.into()
}
