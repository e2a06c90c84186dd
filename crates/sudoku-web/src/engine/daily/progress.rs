//! How far the player has come with each daily puzzle.

use sudoku_core::{Level, Shape};

use crate::engine::shelf::{of_kind, records};
use crate::store::{Origin, Save, key};

pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// One game of a daily puzzle.
pub struct Attempt<'a> {
    pub id: &'a str,
    pub solved: bool,
    pub assisted: bool,
    pub elapsed_ms: u64,
    /// When it was last played.
    at_ms: u64,
    day: i32,
    level: Level,
}

pub struct Progress<'a>(Vec<Attempt<'a>>);

impl<'a> Progress<'a> {
    pub fn of(stored: &'a [(String, String)]) -> Self {
        let mut attempts = Vec::new();
        for (id, record) in records(stored) {
            if let Some((day, level)) = puzzle(&record.origin, record.shape, record.level) {
                let (assisted, elapsed_ms, at_ms) = (record.is_assisted(), record.elapsed_ms, record.finished_ms);
                attempts.push(Attempt { id, solved: true, assisted, elapsed_ms, at_ms, day, level });
            }
        }
        for (id, text) in of_kind(stored, key::GAME) {
            if let Ok(save) = Save::from_text(text)
                && let Some((day, level)) = puzzle(&save.origin, save.game.shape(), save.level)
            {
                let (elapsed_ms, at_ms) = (save.elapsed_ms, save.played_ms);
                attempts.push(Attempt { id, solved: false, assisted: false, elapsed_ms, at_ms, day, level });
            }
        }
        Self(attempts)
    }

    /// The first win, or else the game that was played last.
    pub fn attempt(&self, day: i32, level: Level) -> Option<&Attempt<'a>> {
        let attempts = self.0.iter().filter(|attempt| attempt.day == day && attempt.level == level);
        attempts.max_by_key(|attempt| if attempt.solved { u64::MAX - attempt.at_ms } else { attempt.at_ms })
    }
}

/// The day and level, if this is one of the calendar's puzzles rather than a site's own.
fn puzzle(origin: &Origin, shape: Shape, level: Option<Level>) -> Option<(i32, Level)> {
    match origin {
        Origin::Daily { day, series } if series.is_empty() && shape == Shape::CLASSIC => Some((*day, level?)),
        _ => None,
    }
}
