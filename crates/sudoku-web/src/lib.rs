//! The page: everything that the first board waits for. `docs/architecture.md` is the map.
//!
//! Only `browser` knows the browser, so tests play whole games natively. This is not an API: items are public only so
//! that those tests can reach them.

pub mod app;
#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod input;
pub mod speech;
pub mod store;
pub mod view;
