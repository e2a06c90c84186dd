//! Where a player stands: the position that logic may start from, or the mistakes that must go first.

use sudoku_core::game::Game;
use sudoku_core::logic::Position;
use sudoku_core::solve::{Status, solve};
use sudoku_core::{Budget, Candidate, Grid};

use super::facts::is_hopeless;
use crate::store::Save;

/// Work allowed for checking the entries of a puzzle whose one solution is not known.
const CHECK_BUDGET: u64 = 5_000_000;

pub struct Sound {
    pub position: Position,
    /// A solution that the position leads to, unless none could be found in time.
    pub solution: Option<Grid>,
    /// Whether the entries leave more than one solution.
    pub is_open: bool,
}

pub struct Astray {
    /// Wrong entries and true candidates that are struck, the oldest first.
    pub mistakes: Vec<Candidate>,
    /// How many moves there were before they began.
    pub good_moves: usize,
}

pub fn of(save: &Save) -> Result<Sound, Astray> {
    let game = &save.game;
    let (solution, is_open) = match save.solution() {
        Some(solution) if mistakes(game, solution).is_empty() => (Some(solution.clone()), false),
        Some(solution) => return Err(trace_mistakes(game, solution)),
        None => {
            let outcome = solve(game.values(), 2, &mut Budget::steps(CHECK_BUDGET));
            if is_hopeless(&outcome) {
                return Err(trace_dead_end(game));
            }
            (outcome.solution().cloned(), outcome.status() == Status::Multiple)
        }
    };
    let mut position = Position::new(game.givens());
    position.assume_unique(save.solution().is_some());
    game.values().filled().for_each(|(cell, digit)| position.place(Candidate::new(cell, digit)));
    // Among several solutions a strike is no mistake, but together they could rule out all; one is kept possible.
    let is_kept = |struck: &Candidate| solution.as_ref().is_some_and(|grid| grid[struck.cell] == Some(struck.digit));
    for (cell, left) in game.shape().cells().zip(game.candidates()) {
        let struck = (position.candidates(cell) - left).iter().map(|digit| Candidate::new(cell, digit));
        struck.filter(|struck| !is_kept(struck)).for_each(|struck| position.strike(struck));
    }
    Ok(Sound { position, solution, is_open })
}

fn mistakes(game: &Game, solution: &Grid) -> Vec<Candidate> {
    let (allowed, left) = (game.values().candidates(), game.candidates());
    let mistake = |(cell, digit)| match game.values()[cell] {
        Some(entry) => (entry != digit).then_some(Candidate::new(cell, entry)),
        None => (allowed[cell.index()] - left[cell.index()]).contains(digit).then_some(Candidate::new(cell, digit)),
    };
    solution.filled().filter_map(mistake).collect()
}

fn trace_mistakes(game: &Game, solution: &Grid) -> Astray {
    let (mut earlier, mut found) = (game.clone(), mistakes(game, solution));
    while earlier.undo(0).is_some() {
        let older = mistakes(&earlier, solution);
        if older.is_empty() {
            break;
        }
        if let Some(oldest) = found.iter().position(|mistake| older.contains(mistake)) {
            found[..=oldest].rotate_right(1);
        }
    }
    Astray { mistakes: found, good_moves: earlier.move_count() }
}

/// Without one solution to compare with, the mistake is the move after which there was none.
fn trace_dead_end(game: &Game) -> Astray {
    let (mut earlier, mut fatal) = (game.clone(), None);
    while let Some(cell) = earlier.undo(0) {
        fatal = game.values()[cell].map(|digit| Candidate::new(cell, digit)).or(fatal);
        if !is_hopeless(&solve(earlier.values(), 1, &mut Budget::steps(CHECK_BUDGET))) {
            break;
        }
    }
    Astray { mistakes: fatal.into_iter().collect(), good_moves: earlier.move_count() }
}
