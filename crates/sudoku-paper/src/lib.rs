//! Puzzles on paper.
//!
//! A [`Worksheet`] is some puzzles and how to print them, and a link can hold one. It is laid out as [`Page`]s, which
//! the game turns into HTML for the browser to print, and [`svg`] into files.
//!
//! It serves only the game and the command, and may change in any release.

mod layout;
mod link;
mod page;
mod qr;
pub mod svg;
mod worksheet;

pub use layout::most_per_page;
pub use link::LinkError;
pub use page::{AREA, Block, Content, Frame, LINE_SPACING, Page, Paper};
pub use qr::Code;
pub use worksheet::{LONGEST_TITLE, MOST_PUZZLES, Options, PerPage, Puzzle, Worksheet};
