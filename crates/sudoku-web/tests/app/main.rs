//! The app and the engine together, with no browser.

mod backup;
mod harness;
mod saves;
