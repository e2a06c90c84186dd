//! The app and the engine together, with no browser.

mod backup;
mod frozen;
mod harness;
mod hints;
mod library;
mod random_player;
mod review;
mod saves;
mod sharing;
mod solver;
mod watch;
