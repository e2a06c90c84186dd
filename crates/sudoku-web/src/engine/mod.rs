//! The engine: it makes puzzles, and it makes every screen other than the play screen.
//!
//! A screen is a function from a route and a [`Job`] to commands. What it must remember between presses travels in
//! the routes of its buttons, so a worker can be ended and replaced at any moment and nothing is lost.

pub mod backup;
mod context;
mod daily;
mod diagram;
mod explain;
mod facts;
mod help;
mod hint;
mod import;
mod learn;
mod library;
mod menu;
mod new_game;
mod open;
mod practice;
mod print;
mod qr;
mod review;
mod route;
mod settings;
mod share;
mod shelf;
mod slide;
mod solver;
mod standing;
mod stats;
mod svg;
mod ui;
mod watch;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::protocol::{Job, Link, Reply, decode};
use context::{Context, Memo, Outcome};
use route::Route;

/// Smaller boards can be solved, but are no game.
const SMALLEST_SIDE: usize = 4;

pub struct Engine {
    rng: Xoshiro256PlusPlus,
    slice_ms: u64,
    clock_ms: fn() -> u64,
    memo: Memo,
}

impl Engine {
    /// Long jobs are done in slices of about `slice_ms`, as told by `clock_ms`.
    pub fn new(seed: u64, slice_ms: u64, clock_ms: fn() -> u64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), slice_ms, clock_ms, memo: Memo::default() }
    }

    pub fn answer(&mut self, job: &Job) -> Reply {
        let Self { rng, slice_ms, clock_ms, memo } = self;
        let cx = &mut Context { job, rng, memo, slice_ms: *slice_ms, clock_ms: *clock_ms };
        follow(cx).map_or_else(|reply| reply, Reply::Done)
    }
}

fn follow(cx: &mut Context) -> Outcome {
    match &cx.job.link {
        Link::Open(asked) => open::asked_for(cx, asked),
        Link::Generate { level, size } => open::fresh(cx, level, size),
        Link::Load => import::load(&cx.job.file),
        Link::Import => backup::recognise(cx).unwrap_or_else(|| import::open(cx)),
        Link::Facts => facts::of_game(cx),
        Link::Draft => solver::verdict(cx),
        Link::Hint => hint::show(cx, route::Hint::Open),
        Link::Menu => menu::show(cx),
        Link::NewGame => new_game::show(cx, route::NewGame::Open),
        Link::Help => help::show(),
        Link::Review => review::of_game(cx),
        Link::ShareResult => share::result(cx),
        Link::PrintPuzzle => print::puzzle(cx),
        Link::Route(bytes) => decode(bytes).map_or(Ok(Vec::new()), |route| show(cx, route)),
    }
}

fn show(cx: &mut Context, route: Route) -> Outcome {
    match route {
        Route::Backup(route) => backup::show(cx, route),
        Route::Daily(route) => daily::show(cx, route),
        Route::Explain(route) => explain::show(cx, route),
        Route::Hint(route) => hint::show(cx, route),
        Route::Import(route) => import::show(cx, route),
        Route::Learn(route) => learn::show(cx, route),
        Route::Library(route) => library::show(cx, route),
        Route::NewGame(route) => new_game::show(cx, route),
        Route::Print(route) => print::show(cx, route),
        Route::Review(route) => review::show(cx, route),
        Route::Settings(route) => settings::show(cx, route),
        Route::Share(route) => share::show(cx, route),
        Route::Solver(route) => solver::show(cx, route),
        Route::Stats(route) => stats::show(cx, route),
        Route::Watch(route) => watch::show(cx, route),
    }
}
