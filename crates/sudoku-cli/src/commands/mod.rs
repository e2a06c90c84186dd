//! What each command does and prints.

mod convert;
mod daily;
mod generate;
mod help;
mod made;
mod rate;
mod render;
mod scan;
mod solve;
mod steps;

pub use convert::convert;
pub use daily::daily;
pub use generate::generate;
pub use help::{completions, man};
pub use rate::rate;
pub use render::render;
pub use scan::scan;
pub use solve::solve;
pub use steps::{explain, find};
