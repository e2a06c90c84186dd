//! The engine module: everything heavy, answering jobs in a worker.
//!
//! Its exports are here, not in the library, so that the other module does not carry them.

#[cfg(target_arch = "wasm32")]
pub mod exports;

fn main() {}
