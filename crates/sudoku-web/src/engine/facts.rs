//! Finding out how many solutions a puzzle has, and its level.

use sudoku_core::game::Game;
use sudoku_core::logic::{Position, level};
use sudoku_core::solve::{Outcome as Solutions, Search, Status};
use sudoku_core::{Grid, Level};

use super::context::{Context, Outcome};
use crate::protocol::{Command, Reply};
use crate::store::{Answer, Origin, Save};
use crate::text::menus as text;

/// Some large boards are beyond any solver.
const SOLVING_MS: u64 = 30_000;
const GRADING_MS: u64 = 1_500;

pub fn of_game(cx: &mut Context) -> Outcome {
    let mut save = Save::new(Game::new(cx.game()?.game.givens().clone()), Origin::Imported);
    complete(cx, &mut save)?;
    Ok(vec![Command::Facts(save.to_text())])
}

/// Fills in the answer and the level of `save`, unless it has them.
pub fn complete(cx: &mut Context, save: &mut Save) -> Result<(), Reply> {
    if save.answer != Answer::Unknown {
        return Ok(());
    }
    let solutions = solve(cx, save.game.givens())?;
    save.answer = match (solutions.status(), solutions.solution()) {
        (Status::Unique, Some(solution)) => Answer::One(solution.clone()),
        (Status::Multiple, _) => Answer::Several,
        _ if is_hopeless(&solutions) => Answer::None,
        _ => Answer::Undecided,
    };
    if save.solution().is_some() {
        save.level = level_within(cx, GRADING_MS, save.game.givens());
    }
    Ok(())
}

/// The level of a puzzle with one solution, if it can be found in `ms` milliseconds.
pub fn level_within(cx: &Context, ms: u64, givens: &Grid) -> Option<Level> {
    cx.within(ms, |budget| level(&opening(givens), Level::Extreme, budget))
}

/// Where logic starts on a puzzle with one solution.
pub fn opening(givens: &Grid) -> Position {
    let mut position = Position::new(givens);
    position.assume_unique(true);
    position
}

pub const fn is_hopeless(solutions: &Solutions) -> bool {
    matches!(solutions.status(), Status::None | Status::Conflict)
}

/// Counts up to two solutions, in slices.
pub fn solve(cx: &mut Context, givens: &Grid) -> Result<Solutions, Reply> {
    cx.in_slices(
        text::SOLVING,
        |_| Ok(Search::new(givens, 2)),
        |search, budget, spent_ms| {
            if search.run(budget) || spent_ms > SOLVING_MS { Ok(search.outcome().clone()) } else { Err(None) }
        },
    )
}
