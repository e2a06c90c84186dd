//! The app and the engine together, with no browser.

mod harness;
mod saves;
