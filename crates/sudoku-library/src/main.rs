//! The wasm module behind `www/core.js`.

// A `main` would bring the standard start-up code with it.
#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
pub mod exports;
#[cfg(target_arch = "wasm32")]
mod options;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
