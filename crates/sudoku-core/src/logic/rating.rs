//! Ratings on the scale of Sudoku Explainer.

use std::fmt;

use super::find::find;
use super::grade::grade;
use super::position::Position;
use super::technique::Technique;
use crate::{Budget, Level};

/// How hard a puzzle is. It displays as its number, such as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The difficulty of the hardest step when the easiest is always taken, in tenths on the Explainer's scale.
    pub tenths: u8,
    /// The puzzle's level, if logic finished it.
    pub level: Option<Level>,
    /// The hardest technique needed, in hint order. `None` if no step was made.
    pub hardest: Option<Technique>,
    /// Whether logic finished the puzzle. If not, the other fields tell of the steps that were made.
    pub complete: bool,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

/// Rates `position`.
pub fn rate(position: &Position, budget: &mut Budget) -> Rating {
    let (level, hardest) = grade(position, Level::Extreme, budget);
    let mut position = position.clone();
    let mut tenths = 0;
    while let Some(step) = Technique::ALL.iter().find_map(|&technique| find(&position, technique, 1, budget).pop()) {
        tenths = tenths.max(step.difficulty);
        position.apply(&step);
    }
    Rating { tenths, level, hardest, complete: position.is_solved() }
}
