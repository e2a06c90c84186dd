//! A recipe or a daily puzzle's name, with every choice made.

use super::symmetry::Symmetry;
use crate::logic::{Technique, TechniqueSet};
use crate::{Level, Shape};

/// Everything but the random numbers that decides which puzzle is made.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub shape: Shape,
    pub level: Level,
    pub symmetry: Symmetry,
    pub method: Method,
    /// The techniques that judge the puzzle.
    pub techniques: TechniqueSet,
    /// A technique that the hints must use.
    pub required: Option<Technique>,
    /// Whether a harder puzzle that uses the required technique would do.
    pub may_be_harder: bool,
}

/// Which clues are taken. Each pass goes through the cells in the same random order.
///
/// Daily puzzles are made with these, so what each does is frozen. It may get faster, and others may be added.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// One pass that stays within the level, and ends early when at most this share of the cells is given.
    Thin { percent_given: usize },
    /// One pass that only keeps the solution unique. On small boards that is far quicker than reasoning, and luck
    /// brings every level.
    Minimal,
    /// A pass that stays Easy, then one that stays within the level and ends on reaching it. Logic finishes every
    /// puzzle on the way, so proofs of uniqueness stay short on large boards.
    Climb,
}

impl Method {
    /// The choice of the first release.
    pub const fn version_1(shape: Shape, level: Level) -> Self {
        match level {
            Level::Beginner => Self::Thin { percent_given: 48 },
            Level::Easy => Self::Thin { percent_given: 40 },
            _ if shape.side() <= 9 => Self::Minimal,
            _ => Self::Climb,
        }
    }

    pub const fn passes(self) -> usize {
        if matches!(self, Self::Climb) { 2 } else { 1 }
    }
}
