//! Every screen's address. A route holds all that its screen must remember.

use serde::{Deserialize, Serialize};

use crate::protocol::{Command, Link, encode};

#[derive(Serialize, Deserialize)]
pub enum Backup {
    Open,
    Save,
    /// Merge in the job's file.
    Restore,
}

#[derive(Serialize, Deserialize)]
pub enum Daily {
    Open,
    /// By days since 1970.
    Day(i32),
    /// A day was chosen in the calendar.
    Pick,
    /// Shows the game `id` if it is still stored, or else starts the puzzle.
    Play {
        day: i32,
        level: String,
        id: String,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Explain {
    /// The explained solution of the puzzle in this `Save`'s text.
    Open(String),
    At {
        source: String,
        step: usize,
        slide: usize,
    },
    List(String),
}

#[derive(Serialize, Deserialize)]
pub enum Hint {
    Open,
    Technique,
    /// The drawn reason, or from 1 one of its parts.
    Slide(usize),
    Reveal,
}

#[derive(Serialize, Deserialize)]
pub enum Import {
    /// Read what is in the paste field.
    Pasted,
    Example(usize),
    /// The page of a file's list that holds this place.
    List(Place),
    /// The same for the number in the list's field.
    Jump(Place),
}

/// One record of a file that the engine has read.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    /// The key of the file's records in the memo.
    pub file: u64,
    pub index: usize,
}

#[derive(Serialize, Deserialize)]
pub enum Learn {
    Open,
    /// By technique id.
    Lesson(String),
    Practise(String),
    /// A part of a lesson's worked example.
    Example(String, usize),
}

#[derive(Serialize, Deserialize)]
pub enum Library {
    Open,
    /// This many games of the kind that is chosen.
    List(usize),
    /// Asks before deleting the unfinished game with this id.
    Confirm(String),
    Delete(String),
}

#[derive(Serialize, Deserialize)]
pub enum NewGame {
    Open,
    /// The size fields changed.
    Resize,
}

#[derive(Serialize, Deserialize)]
pub enum Print {
    Open,
    /// A field changed.
    Change,
    /// Print what the fields describe.
    Pages,
}

#[derive(Serialize, Deserialize)]
pub enum Review {
    /// By the finished game's id.
    Open(String),
    /// The slider moved.
    Scrub(String),
    /// `part` is that of a step's explanation, or 0.
    At { id: String, frame: usize, part: usize, playing: bool },
}

#[derive(Serialize, Deserialize)]
pub enum Settings {
    Open,
    Change,
}

#[derive(Serialize, Deserialize)]
pub enum Share {
    Open,
}

#[derive(Serialize, Deserialize)]
pub enum Solver {
    Open,
    /// The size fields changed.
    Resize,
    /// A view of the puzzle in this `Save`'s text, and its place in a file of many.
    Puzzle(SolverView, String, Option<Place>),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum SolverView {
    Verdict,
    Solution,
    More,
    Export,
}

#[derive(Serialize, Deserialize)]
pub enum Stats {
    Open,
    /// Another size was chosen.
    Resize,
}

#[derive(Serialize, Deserialize)]
pub enum Watch {
    /// Watch the puzzle in this `Save`'s text being solved.
    Open(String),
    Do(Playback, WatchAct),
}

/// Where a watched search stands. `method` and `speed` are the values of their fields.
#[derive(Clone, Serialize, Deserialize)]
pub struct Playback {
    pub save: String,
    pub method: u8,
    pub speed: u8,
    pub moves: u64,
    pub playing: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum WatchAct {
    /// Shows the next frame, and asks for the one after.
    Play,
    Pause,
    Step,
    Speed,
    Method,
    /// Pauses, then goes on to `Table`.
    Compare,
    Table,
}

/// Declares [`Route`], and lets any screen's address stand where a link or a command is wanted.
macro_rules! routes {
    ($($screen:ident),*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Route {
            $($screen($screen)),*
        }

        $(impl From<$screen> for Link {
            fn from(screen: $screen) -> Self {
                link(&Route::$screen(screen))
            }
        }

        impl From<$screen> for Command {
            fn from(screen: $screen) -> Self {
                Self::Go(screen.into())
            }
        })*
    };
}

routes!(
    Backup, Daily, Explain, Hint, Import, Learn, Library, NewGame, Print, Review, Settings, Share, Solver, Stats, Watch
);

#[inline(never)]
fn link(route: &Route) -> Link {
    Link::Route(encode(route))
}
