//! Finding out how many solutions a puzzle has, and its level.

use sudoku_core::logic::level;
use sudoku_core::solve::{self, Search, Status};
use sudoku_core::{Grid, Level};
use sudoku_protocol::store::{Answer, Save};
use sudoku_protocol::{Command, words};

use crate::library::daily;
use crate::steps::unique_position;
use crate::worker::{Context, JobResult, Slice};

/// Some large boards are beyond any solver.
const SOLVING_MS: u64 = 30_000;
const GRADING_MS: u64 = 1_500;

pub async fn of_game(cx: &Context) -> JobResult {
    Ok(vec![report(cx, &completed(cx, cx.game()?.clone()).await)])
}

/// Tells the page what is known about the puzzle of `save`.
pub fn report(cx: &Context, save: &Save) -> Command {
    let origin = daily::recognise(cx, save).unwrap_or_else(|| save.origin.clone());
    let (answer, level) = (save.answer.clone(), save.level);
    Command::Analysed(Box::new(Save { answer, level, ..Save::new(save.untouched_game(), origin) }))
}

/// `save` with its answer and level filled in, unless it has them.
pub async fn completed(cx: &Context, save: Save) -> Save {
    if save.answer != Answer::Unknown {
        return save;
    }
    let save = solved(cx, save).await;
    Save { level: save.solution().and_then(|_| level_within(cx, GRADING_MS, save.game.givens())), ..save }
}

/// `save` with its answer alone filled in.
pub async fn solved(cx: &Context, mut save: Save) -> Save {
    let solutions = solve(cx, Search::new(save.game.givens(), 2)).await;
    save.answer = match (solutions.status(), solutions.solution()) {
        // The setter's own solution is another, so the rules that were read are not the puzzle's.
        (Status::Unique, Some(solution)) if solution.rules().is_some_and(|rules| !rules.vouch_for(solution)) => {
            Answer::Undecided
        }
        (Status::Unique, Some(solution)) => Answer::One(solution.clone()),
        (Status::Multiple, _) => Answer::Several,
        _ if has_none(&solutions) => Answer::None,
        _ => Answer::Undecided,
    };
    save
}

/// The level of a puzzle with one solution, if it can be found in `ms` milliseconds.
pub fn level_within(cx: &Context, ms: u64, givens: &Grid) -> Option<Level> {
    cx.within(ms, |budget| level(&unique_position(givens), Level::Extreme, budget))
}

pub const fn has_none(solutions: &solve::Outcome) -> bool {
    matches!(solutions.status(), Status::None | Status::Conflict)
}

/// Runs `search` until it ends or has had its time.
pub async fn solve(cx: &Context, mut search: Search) -> solve::Outcome {
    cx.in_slices(words::SOLVING, |budget, spent_ms| {
        if search.run(budget) || spent_ms > SOLVING_MS {
            Slice::Done(search.outcome().clone())
        } else {
            Slice::Unfinished { percent: None }
        }
    })
    .await
}
