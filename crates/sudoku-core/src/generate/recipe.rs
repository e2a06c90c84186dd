use super::plan::{Method, Plan};
use super::symmetry::Symmetry;
use crate::logic::{Technique, TechniqueSet};
use crate::{Level, Shape};

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The level is not among the shape's [`levels`].
    #[error(
        "{} puzzles are not offered on this {side}×{side} board; its hardest level is {}",
        level.id(), hardest(*shape).id(), side = shape.side()
    )]
    #[non_exhaustive]
    Unreachable {
        /// The board.
        shape: Shape,
        /// The level that was asked for, or that the technique belongs to.
        level: Level,
    },
    /// Puzzles of the level never need the technique.
    #[error("{} puzzles never need {}, which is {}", level.id(), technique.id(), technique.level().id())]
    #[non_exhaustive]
    TechniqueTooHard {
        /// The technique that was asked for.
        technique: Technique,
        /// The level that was asked for.
        level: Level,
    },
    /// The budget ran out first.
    #[error("no such puzzle was found in the time allowed")]
    OutOfBudget,
}

/// The levels that can be made on `shape` in reasonable time, easiest first.
///
/// Small boards have no room for hard patterns, and on large ones the search for them takes too long.
///
/// ```
/// use sudoku_core::generate::levels;
/// use sudoku_core::{Level, Shape};
///
/// assert_eq!(levels(Shape::CLASSIC), Level::ALL);
/// assert_eq!(levels(Shape::new(4)?), [Level::Beginner, Level::Easy]);
/// # Ok::<(), sudoku_core::ShapeError>(())
/// ```
pub fn levels(shape: Shape) -> &'static [Level] {
    &Level::ALL[..=hardest(shape) as usize]
}

const fn hardest(shape: Shape) -> Level {
    match shape.side() {
        ..4 => Level::Beginner,
        4..=5 => Level::Easy,
        6..=8 | 17..=36 => Level::Expert,
        9..=16 => Level::Extreme,
        _ if shape.has_boxes() => Level::Hard,
        _ => Level::Medium,
    }
}

pub(super) fn check_reachable(shape: Shape, level: Level) -> Result<(), GenerateError> {
    if level <= hardest(shape) { Ok(()) } else { Err(GenerateError::Unreachable { shape, level }) }
}

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    shape: Shape,
    level: Option<Level>,
    technique: Option<Technique>,
    symmetry: Symmetry,
}

impl Recipe {
    /// An Easy puzzle with rotational symmetry. Below 4×4 it is a Beginner one.
    pub fn new(shape: Shape) -> Self {
        Self { shape, level: None, technique: None, symmetry: Symmetry::default() }
    }

    /// Asks for exactly this level.
    #[must_use]
    pub const fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Asks that the puzzle's [hint path](crate::logic::path) use `technique`.
    ///
    /// Unless a level is asked for too, the puzzle is of the technique's level, or harder if such puzzles prove rare.
    /// Some techniques never come up on some boards, so give the search a budget that ends.
    ///
    /// So that a seed keeps its puzzle, the path is that of the frozen techniques which define the levels, if
    /// `technique` is one of them.
    #[must_use]
    pub const fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// Asks for this pattern of givens.
    #[must_use]
    pub const fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    pub(super) fn plan(&self) -> Result<Plan, GenerateError> {
        let Self { shape, technique, symmetry, .. } = *self;
        let level = self.level.or(technique.map(Technique::level)).unwrap_or(hardest(shape).min(Level::Easy));
        check_reachable(shape, level)?;
        if let Some(technique) = technique.filter(|technique| technique.level() > level) {
            return Err(GenerateError::TechniqueTooHard { technique, level });
        }
        Ok(Plan {
            shape,
            level,
            symmetry,
            method: Method::version_1(shape, level),
            techniques: TechniqueSet::LEVELS,
            required: technique,
            may_be_harder: self.level.is_none() && technique.is_some(),
        })
    }
}
