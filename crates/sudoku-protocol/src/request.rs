use serde::{Deserialize, Serialize};
use sudoku_core::rules::Variant;
use sudoku_core::{Level, Shape};

use crate::{PuzzleKind, SiteDaily};

/// Smaller boards can be solved, but are no game.
pub const SMALLEST_SIDE: usize = 4;

/// The board with as many cells to a side as `side` says, if it can be played.
pub fn playable_shape(side: &str) -> Option<Shape> {
    let side = side.trim().parse().ok().filter(|&side| side >= SMALLEST_SIDE)?;
    Shape::new(side).ok()
}

/// Something to ask of the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Play a new puzzle. What is left out is as near to the present game as can be made.
    Generate {
        level: Option<Level>,
        shape: Option<Shape>,
        kind: Option<PuzzleKind>,
    },
    /// Play the puzzle that this seed always gives.
    Seeded {
        level: Level,
        shape: Shape,
        variant: Option<Variant>,
        seed: String,
    },
    /// Play the puzzle of the day that the `date` attribute names, or else today's.
    Daily {
        which: SiteDaily,
        date: Option<String>,
    },
    /// Play the first puzzle in the job's file.
    Load,
    /// Show what is in the job's file.
    Import,
    /// Find the solution and the level of a puzzle that came without them.
    Analyse,
    /// Make the game's [`Companion`](crate::Companion) and its [`Overlay`](crate::Overlay).
    Accompany,
    /// Make the overlay alone.
    Overlay,
    /// Judge the puzzle that is being typed into the editor.
    JudgeDraft,
    Hint,
    Menu,
    NewGame,
    Help,
    Tools,
    Rules,
    PrintPuzzle,
    /// An encoded route of `sudoku-screens`. The page only hands it back, so a new screen adds nothing to its download.
    Route(#[serde(with = "serde_bytes")] Vec<u8>),
    /// An encoded [route](crate::scan::Route), for the scanner to answer.
    Scan(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Apply these encoded [strokes](crate::workbench) to the setter's state, which only the worker reads.
    Workbench {
        #[serde(with = "serde_bytes")]
        state: Vec<u8>,
        #[serde(with = "serde_bytes")]
        strokes: Vec<u8>,
    },
}

impl Request {
    /// A new puzzle like the present one.
    pub const ANOTHER_PUZZLE: Self = Self::Generate { level: None, shape: None, kind: None };

    pub const fn is_workbench(&self) -> bool {
        matches!(self, Self::Workbench { .. })
    }
}
