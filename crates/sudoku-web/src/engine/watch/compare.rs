//! The sheet that runs every method on the puzzle and sets their counts side by side.

use sudoku_core::solve::watch::{Counts, Method, Stepper};
use sudoku_core::{Budget, Grid};

use super::{Act, Playback, has_ended};
use crate::engine::context::{Context, Outcome};
use crate::engine::ui::{remark, sheet};
use crate::protocol::{Node, el};
use crate::text::watch as text;

/// Plain backtracking can take years, so the race ends after this long.
const RACE_MS: u64 = 3_000;
const STEPS_PER_TURN: u64 = 20_000;

pub fn show(cx: &mut Context, givens: &Grid, playback: &Playback) -> Outcome {
    let start = |_: &mut Context| Ok(Method::ALL.iter().map(|&method| Stepper::new(givens, method)).collect());
    let steppers = cx.in_slices(text::COMPARING, start, race)?;
    let names = text::counts(Counts::default()).map(|(name, _)| name);
    let head = el("tr", "").children([text::METHOD, names[0], names[1], names[2]].map(|name| header("col").text(name)));
    let mut rows = el("tbody", "");
    for (index, stepper) in steppers.iter().enumerate() {
        rows = rows.child(row(&playback.rewound(index as u8), stepper));
    }
    let mut body = vec![el("table", "race").child(el("thead", "").child(head)).child(rows), remark(text::TERMS)];
    if !steppers.iter().all(has_ended) {
        body.push(remark(&text::unfinished(RACE_MS / 1000)));
    }
    Ok(vec![sheet(text::COMPARISON, None, body, Vec::new())])
}

fn race(steppers: &mut Vec<Stepper>, budget: &mut Budget, spent_ms: u64) -> Result<Vec<Stepper>, Option<u8>> {
    while spent_ms < RACE_MS && !steppers.iter().all(has_ended) {
        if budget.is_spent() {
            return Err(Some((100 * spent_ms / RACE_MS) as u8));
        }
        for stepper in steppers.iter_mut().filter(|stepper| !has_ended(stepper)) {
            budget.share(STEPS_PER_TURN, |turn| stepper.run(turn));
        }
    }
    Ok(std::mem::take(steppers))
}

fn header(scope: &str) -> Node {
    el("th", "").attr("scope", scope)
}

fn row(playback: &Playback, stepper: &Stepper) -> Node {
    let watch = el("button", "").text(text::name(playback.method())).on(playback.link(Act::Play));
    let more = if has_ended(stepper) { "" } else { "+" };
    let cells = text::counts(stepper.counts()).map(|(_, count)| el("td", "").text(&(count + more)));
    el("tr", "").child(header("row").child(watch)).children(cells)
}
