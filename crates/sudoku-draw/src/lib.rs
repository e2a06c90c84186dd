//! Boards as draw lists. One path serves the canvas, lessons and paper.
//!
//! A [`Picture`] says what a board shows, and a [`Layout`] how large it is. [`draw`] turns the two into [`Op`]s, which
//! the page paints on a canvas and [`svg`] turns into elements. [`diagram`] makes the picture of a step of logic,
//! and a [`Markup`] what a player draws on their own board. [`captions`] has the words that go beside one.
//!
//! It serves only the game and the command, and may change in any release.

mod board;
pub mod captions;
mod clues;
pub mod diagram;
mod ink;
mod layout;
mod markup;
mod note_place;
mod op;
mod picture;
mod shapes;
mod stale;
pub mod svg;

pub use board::{MOTIFS, draw, redraw};
pub use ink::{Ink, Pen, Stroke};
pub use layout::Layout;
pub use markup::{Badge, Markup};
pub use note_place::NotePlace;
pub use op::Op;
pub use picture::{CellPicture, Mark, Picture, UNIT};
