use serde::{Deserialize, Serialize};
use sudoku_core::rules::Variant;
use sudoku_core::{Cell, Digit, Level, Shape};

use crate::store::{Entry, GameId, Query, Room, Save, Settings};
use crate::words::Message;
use crate::{Command, Failure, Features, File, Mode, PadKey, Request};

pub type JobId = u32;

/// What the page sends. A job crosses once, and the worker keeps it until it is done.
#[derive(Serialize, Deserialize)]
pub enum ToWorker {
    Start(Box<Job>),
    /// The answer to [`Reply::Working`].
    Continue(JobId),
    /// The answer to [`Reply::Read`].
    Stored(JobId, Vec<Entry>),
    /// The answer to [`Reply::Measure`].
    Room(JobId, Room),
}

/// What the worker answers.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Done(Vec<Command>),
    Failed(Failure),
    /// The job needs these stored entries, which only the page can read.
    Read(Query),
    /// The job needs to know how much more the store can take.
    Measure,
    /// The job has had its slice of time. The page shows this, with Cancel.
    Working(Progress),
    /// This worker has taken the place of the one that had the job, which must start again.
    UnknownJob,
}

/// A request, and everything the worker may need to answer it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub request: Request,
    /// The [scanner](crate::scan::ToScanner) reads as far as this.
    pub form: Form,
    pub game: Option<CurrentGame>,
    pub on_board: OnBoard,
    pub settings: Settings,
    pub file: Option<File>,
    /// The local date, in days since 1970.
    pub today: i32,
    /// Where the locale starts a week, from 1 for Monday.
    pub first_weekday: u8,
    /// Milliseconds since 1970.
    pub epoch_ms: u64,
    /// The address of the stand-alone page, for links.
    pub site: String,
    /// The link that the game may have come from.
    pub link: Option<String>,
    /// What the element's attributes say, if they ask for the daily puzzle.
    pub daily: Option<SiteDaily>,
    /// What the site leaves out.
    pub withheld: Features,
}

/// The daily puzzle that a site offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SiteDaily {
    pub level: Level,
    pub shape: Shape,
    pub variant: Option<Variant>,
    /// The name of its own series.
    pub series: Option<String>,
}

/// The game that the player has open, whether or not it is on the board.
#[derive(Clone, Serialize, Deserialize)]
pub struct CurrentGame {
    pub id: GameId,
    pub save: Save,
    /// The digit that stands out: the selected cell's, or the pad's armed key.
    pub highlighted: Option<Digit>,
    /// Whether it was won on an earlier visit, so that the player has come back for another.
    pub is_past: bool,
}

/// What the player sees on the board.
#[derive(Clone, Serialize, Deserialize)]
pub enum OnBoard {
    Game,
    /// The editor, whose digits are the values of this game.
    Draft {
        draft: Box<Save>,
        /// The last figure may yet become the first of two.
        is_typing: bool,
    },
    Exercise(Input),
    /// Any other stage, or nothing yet.
    Other,
}

/// What the player has done in an [`Exercise`](crate::Exercise).
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Input {
    pub cursor: Cell,
    /// The switch's, unless Shift or a long press named the other for this key.
    pub mode: Mode,
    /// `None` if the player has only chosen a cell, flipped the switch or pressed a button.
    pub pressed: Option<PadKey>,
}

/// The names and values of the fields on the screen. A box that is not checked is left out.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Form(pub Vec<(String, String)>);

impl Form {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    pub fn is_checked(&self, name: &str) -> bool {
        self.get(name).is_some()
    }
}

/// What a slow job is doing.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub doing: Message,
    pub percent: Option<u8>,
}
