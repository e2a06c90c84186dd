//! The sheet that runs every method on the puzzle and sets their counts side by side.

use sudoku_core::Budget;
use sudoku_core::solve::watch::{Counts, Method, Stepper};
use sudoku_protocol::view::{Element, el};
use sudoku_protocol::{Command, words};

use super::{Act, Playback, commentary, has_ended};
use crate::ui::{self, remark};
use crate::worker::{Context, Slice};

/// Plain backtracking can take years, so the race ends after this long.
const RACE_MS: u64 = 3_000;
const STEPS_PER_TURN: u64 = 20_000;

pub async fn sheet(cx: &Context, playback: &Playback) -> Command {
    let mut steppers: Vec<Stepper> = Method::ALL.iter().map(|&method| Stepper::new(&playback.givens, method)).collect();
    cx.in_slices(words::WATCH_COMPARING, |budget, spent_ms| race(&mut steppers, budget, spent_ms)).await;

    let names = [words::WATCH_METHOD].into_iter().chain(commentary::counts(Counts::default()).map(|(name, _)| name));
    let head = el("tr").children(names.map(|name| header("col").text(name)));
    let rows = steppers.iter().enumerate().map(|(index, stepper)| row(&playback.rewound(index), stepper));
    let table = el("table").class("race").child(el("thead").child(head)).child(el("tbody").children(rows));
    let mut body = vec![table, remark(words::WATCH_TERMS)];
    if !steppers.iter().all(has_ended) {
        body.push(remark(words::WatchUnfinished { count: RACE_MS / 1000 }));
    }
    ui::sheet(words::WATCH_COMPARISON, None, body, Vec::new())
}

fn race(steppers: &mut [Stepper], budget: &mut Budget, spent_ms: u64) -> Slice<()> {
    while spent_ms < RACE_MS && !steppers.iter().all(has_ended) {
        if budget.is_spent() {
            return Slice::Unfinished { percent: Some((100 * spent_ms / RACE_MS) as u8) };
        }
        for stepper in steppers.iter_mut().filter(|stepper| !has_ended(stepper)) {
            budget.share(STEPS_PER_TURN, |turn| stepper.run(turn));
        }
    }
    Slice::Done(())
}

fn header(scope: &str) -> Element {
    el("th").attr("scope", scope)
}

fn row(playback: &Playback, stepper: &Stepper) -> Element {
    let watch = el("button").text(commentary::name(playback.method())).on(playback.route(Act::Play));
    let cells = commentary::counts(stepper.counts())
        .map(|(_, count)| el("td").text(if has_ended(stepper) { count } else { words::WatchSoFar { count }.into() }));
    el("tr").child(header("row").child(watch)).children(cells)
}
