//! Watch it solve: a real search, shown a frame at a time.
//!
//! Nothing is recorded. The search waits in the memo between frames, and if it is lost, it is run again to the move
//! that the route names.

mod compare;
mod panel;
mod picture;

use sudoku_core::solve::watch::{Event, Method, Stepper};
use sudoku_core::{Budget, Grid};

use super::context::{Context, Outcome, fail};
use super::route::{Playback, Watch, WatchAct as Act};
use crate::protocol::{Command, Link, Reply, Stage};
use crate::store::{Save, fingerprint};
use crate::text::{play::bad_save, watch as text};

/// Moves a second. The last is as many as the device can make.
const SPEEDS: [u32; 9] = [1, 3, 10, 25, 100, 1_000, 10_000, 100_000, u32::MAX];
const USUAL_SPEED: u8 = 2;
const FRAMES_A_SECOND: u32 = 25;
/// One search is kept at a time, since Dancing Links takes megabytes on a large board.
const MEMO_KEY: u64 = 0;

struct Run {
    puzzle: u64,
    method: Method,
    stepper: Stepper,
    moves: u64,
}

pub fn show(cx: &mut Context, route: Watch) -> Outcome {
    let (mut playback, act) = match route {
        Watch::Open(save) => (Playback { save, method: 0, speed: USUAL_SPEED, moves: 0, playing: false }, Act::Pause),
        Watch::Do(playback, act) => (playback, act),
    };
    let save = Save::from_text(&playback.save).map_err(|error| fail(&bad_save(error)))?;
    let givens = save.game.givens();
    match act {
        Act::Table => return compare::show(cx, givens, &playback),
        Act::Play => playback.playing = true,
        Act::Pause | Act::Step | Act::Compare => playback.playing = false,
        Act::Speed => playback.speed = cx.field(panel::SPEED).parse().unwrap_or(USUAL_SPEED),
        Act::Method => playback = playback.rewound(cx.field(panel::METHOD).parse().unwrap_or(0)),
    }
    let mut run = resume(cx, givens, &playback)?;
    let moves = match act {
        Act::Play => playback.rate().div_ceil(FRAMES_A_SECOND),
        Act::Step => 1,
        _ => 0,
    };
    cx.within(cx.slice_ms, |budget| run.advance_to(run.moves + u64::from(moves), budget));
    playback.moves = run.moves;
    playback.playing &= !has_ended(&run.stepper);

    let mut commands = vec![stage(cx, givens, &run, &playback, act)];
    if playback.playing {
        commands.push(Command::After(1000 / playback.rate().min(FRAMES_A_SECOND), playback.link(Act::Play)));
    }
    if act == Act::Compare {
        commands.push(playback.link(Act::Table).into());
    }
    cx.memo.keep(MEMO_KEY, run);
    Ok(commands)
}

/// The search at the route's move, or a frame past it when a press overtook a frame on its way to the page.
fn resume(cx: &mut Context, givens: &Grid, playback: &Playback) -> Result<Box<Run>, Reply> {
    let (puzzle, method) = (fingerprint(&playback.save), playback.method());
    let fits = |run: &Run| (run.puzzle, run.method) == (puzzle, method) && (1..=run.moves).contains(&playback.moves);
    if let Some(run) = cx.memo.take::<Run>(MEMO_KEY).filter(|run| fits(run)) {
        return Ok(run);
    }
    cx.in_slices(
        text::CATCHING_UP,
        |_| Ok(Some(Box::new(Run { puzzle, method, stepper: Stepper::new(givens, method), moves: 0 }))),
        |run, budget, _| run.take_if(|run| run.advance_to(playback.moves, budget)).ok_or(None),
    )
}

fn stage(cx: &Context, givens: &Grid, run: &Run, playback: &Playback, act: Act) -> Command {
    let picture = picture::draw(givens, &run.stepper, playback, cx.settings().symbols(givens.shape()));
    let story = match run.stepper.last_event() {
        None => text::about(run.method).into(),
        Some(event) => text::event(&picture, event),
    };
    let is_quiet = playback.playing || matches!(act, Act::Speed | Act::Compare);
    let speech = if is_quiet { String::new() } else { text::spoken(&story, run.stepper.counts(), act != Act::Step) };
    Command::Stage(Box::new(Stage {
        title: text::TITLE.into(),
        picture: Some(picture),
        panel: panel::panel(playback, &story, run.stepper.counts(), has_ended(&run.stepper)),
        speech,
        next: vec![playback.link(Act::Step).into()],
    }))
}

fn has_ended(stepper: &Stepper) -> bool {
    stepper.last_event().is_some_and(Event::is_verdict)
}

impl Run {
    /// Returns false if the budget ran out first.
    fn advance_to(&mut self, moves: u64, budget: &mut Budget) -> bool {
        let cost = self.stepper.grid().shape().cell_count() as u64 / 16 + 1;
        while self.moves < moves && !has_ended(&self.stepper) {
            if !budget.spend(cost) {
                return false;
            }
            self.stepper.step();
            self.moves += 1;
        }
        true
    }
}

impl Playback {
    fn method(&self) -> Method {
        Method::ALL[usize::from(self.method) % Method::ALL.len()]
    }

    fn rate(&self) -> u32 {
        SPEEDS[usize::from(self.speed) % SPEEDS.len()]
    }

    fn rewound(&self, method: u8) -> Self {
        Self { method, moves: 0, playing: false, ..self.clone() }
    }

    fn link(&self, act: Act) -> Link {
        Watch::Do(self.clone(), act).into()
    }
}
