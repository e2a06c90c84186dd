//! What the page and the worker share.
//!
//! The page sends a [`Job`]: a [`Request`] and what the worker may need to answer it. The worker's last [`Reply`] holds
//! [`Command`]s, such as "open this sheet". A sheet is a tree of [`view`] nodes, whose buttons hold further commands
//! and whose text is [`words`]. What the game keeps between visits is in [`store`].

mod command;
mod companion;
mod control;
mod failure;
mod features;
mod file;
mod job;
mod kind;
mod request;
pub mod scan;
pub mod store;
pub mod view;
pub mod wire;
pub mod words;
pub mod workbench;

pub use command::{Change, Command, Exercise, Service, Sheet, Stage};
pub use companion::{Companion, Overlay};
pub use control::{Control, HouseToRead, Mode, PadKey};
pub use failure::Failure;
pub use features::Features;
pub use file::{File, FileSource};
pub use job::{CurrentGame, Form, Input, Job, JobId, OnBoard, Progress, Reply, SiteDaily, ToWorker};
pub use kind::PuzzleKind;
pub use request::{Request, SMALLEST_SIDE, playable_shape};
