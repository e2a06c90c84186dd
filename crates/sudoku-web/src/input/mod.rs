//! From raw keys and pointers to what the player meant.

mod gesture;
mod keys;

pub use gesture::{Gesture, Gestures, Phase, Point, Pointer};
pub use keys::{Intent, KeyPress};
