//! The app and the worker together, with no browser.

mod backup;
mod first_visit;
mod frozen;
mod harness;
mod hints;
mod jobs;
mod languages;
mod library;
mod random_player;
mod review;
mod saves;
mod screens;
mod sharing;
mod solver;
mod watch;
mod wording;
