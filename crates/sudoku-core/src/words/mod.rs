//! Text for a reader, as data: a [`Message`] names an entry of the catalogue and carries its values, and becomes
//! words only when it is written in a [`Language`].
//!
//! ```
//! use sudoku_core::Level;
//!
//! assert_eq!(Level::Hard.name_message().to_string(), "Hard");
//! ```

#[doc(hidden)]
pub mod catalogue;
mod content;
#[cfg(feature = "fluent")]
#[doc(hidden)]
pub mod fluent;
mod language;
mod message;
mod names;
mod notation;
mod pattern;

pub use language::Language;
pub use message::Message;
