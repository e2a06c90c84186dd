//! The page module: the game, its painting and its controls.
//!
//! Its exports and its browser half are here, not in the library, so that the other module does not carry them.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
pub mod exports;

fn main() {}
