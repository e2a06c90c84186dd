//! The app and the engine together, with no browser.

mod backup;
mod harness;
mod library;
mod saves;
mod sharing;
