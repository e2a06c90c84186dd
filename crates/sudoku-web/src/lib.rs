//! The game in a browser. `docs/architecture.md` is the map.
//!
//! This library exists to be built into two wasm modules and tested natively. It is not an API: its items are public
//! only so that those modules and tests can reach them.
#![doc(hidden)]

pub mod app;
pub mod engine;
pub mod input;
pub mod protocol;
pub mod scene;
pub mod store;
mod text;
pub mod view;
mod widget;

// Smaller and quicker than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
