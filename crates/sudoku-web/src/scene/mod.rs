//! Boards as draw lists. One path serves the canvas, thumbnails, lessons and paper.

mod board;
mod layout;
mod picture;
mod stale;

pub use board::{MOTIFS, draw, note_place, redraw};
pub use layout::Layout;
pub use picture::{Look, Mark, Picture, UNIT};

use serde::{Deserialize, Serialize};

/// A colour by its role. The style sheet gives each one a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    #[default]
    Cell,
    Given,
    Entry,
    Note,
    ThinLine,
    ThickLine,
    Error,
    Conclusion,
    Peer,
    Same,
    Selected,
    Hint,
    /// One of the player's colours, from 0.
    Colour(u8),
}

impl Ink {
    /// The CSS custom property that holds this colour inside the element.
    pub const fn property(self) -> &'static str {
        match self {
            Self::Cell => "--cell",
            Self::Given => "--given",
            Self::Entry => "--entry",
            Self::Note => "--note",
            Self::ThinLine => "--thin-line",
            Self::ThickLine => "--thick-line",
            Self::Error => "--error",
            Self::Conclusion => "--conclusion",
            Self::Peer => "--peer",
            Self::Same => "--same",
            Self::Selected => "--selected",
            Self::Hint => "--hint",
            Self::Colour(index) => {
                const NAMES: [&str; 9] = ["--c1", "--c2", "--c3", "--c4", "--c5", "--c6", "--c7", "--c8", "--c9"];
                NAMES[index as usize % NAMES.len()]
            }
        }
    }
}

/// How a path is painted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pen {
    pub ink: Ink,
    /// The line's width in the path's units, or 0 to fill. Ends and joins are round.
    pub width: u8,
    /// Dashes are 1.5 widths long and 2.5 apart.
    pub dashed: bool,
    /// In percent.
    pub opacity: u8,
}

impl Pen {
    pub const fn fill(ink: Ink) -> Self {
        Self::line(ink, 0)
    }

    pub const fn line(ink: Ink, width: u8) -> Self {
        Self { ink, width, dashed: false, opacity: 100 }
    }

    pub const fn faded(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }
}

/// One thing to draw, in whole device pixels where sharpness matters.
#[derive(Clone, Debug, PartialEq)]
pub enum Op<'a> {
    Rect {
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        ink: Ink,
    },
    /// Centred on `x`, with its baseline at `y`.
    Text {
        x: i32,
        y: i32,
        size: i32,
        bold: bool,
        ink: Ink,
        text: String,
    },
    /// SVG path data, scaled and then moved to `x`, `y`.
    Path {
        x: f32,
        y: f32,
        scale: f32,
        data: &'a str,
        pen: Pen,
    },
}
