//! The plain data that passes between the page and the engine.
//!
//! The page sends a [`Job`] that follows a [`Link`]; the engine answers with [`Command`]s. Both modules come from one
//! build, so none of this is a stored format.

mod node;

pub use node::{Node, NodeData, el};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::scene::{Mark, Picture};

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// The element's attributes that choose a puzzle, unchecked. An absent one is empty.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub puzzle: String,
    pub level: String,
    pub size: String,
    pub seed: String,
    pub daily: bool,
}

/// Something to ask of the engine.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Link {
    /// The game that the attributes ask for.
    Open(Asked),
    /// A fresh puzzle. An empty level or size means the same as the present game.
    Generate {
        level: String,
        size: String,
    },
    /// Play the first puzzle in the job's file.
    Load,
    /// Show what is in the job's file.
    Import,
    /// The level and solution of a puzzle that came without them.
    Facts,
    /// The verdict on the puzzle being typed into the solver.
    Draft,
    Hint,
    Menu,
    NewGame,
    Help,
    Review,
    ShareResult,
    PrintPuzzle,
    /// An encoded `engine::Route`. The page only hands it back, so new screens add nothing to the page's download.
    Route(#[serde(with = "serde_bytes")] Vec<u8>),
}

/// A link, and everything the engine may need to follow it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    /// Stays the same while a job is sent again after [`Reply::Read`] or [`Reply::Working`].
    pub id: u32,
    pub link: Link,
    /// The id and the text of the present game's [`Save`](crate::store::Save), or empty.
    pub game_id: String,
    pub game: String,
    /// The same for the puzzle being typed into the solver. Its digits are the game's values.
    pub draft: String,
    /// The text of the player's [`Settings`](crate::store::Settings).
    pub settings: String,
    /// Names and values of the fields on the screen. Unchecked boxes are left out.
    pub form: Vec<(String, String)>,
    /// What was pasted, dropped or picked. It goes with every slice of the job, so it is copied as one block.
    #[serde(with = "serde_bytes")]
    pub file: Vec<u8>,
    /// The answer to [`Reply::Read`].
    pub stored: Option<Vec<(String, String)>>,
    /// The local date, in days since 1970.
    pub today: i32,
    /// Milliseconds since 1970.
    pub epoch_ms: u64,
    /// The address of the stand-alone page, for links.
    pub site: String,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Done(Vec<Command>),
    /// Send the job again, with the stored entries whose keys start with one of these.
    Read(Vec<String>),
    /// Send the job again to go on. Meanwhile the page shows this, and Cancel.
    Working {
        text: String,
        percent: Option<u8>,
    },
}

/// What a button does, or what the engine tells the page to do.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Go(Link),
    /// Follows the link after this many milliseconds, unless another is followed first. For playback.
    After(u32, Link),
    /// Asks the player for a file, then follows the link with it.
    PickFile(Link),
    /// Opens a dialog with this name and content.
    Sheet(String, Node),
    Stage(Box<Stage>),
    /// Closes the sheet, or else the stage.
    Close,
    /// Plays this [`Save`](crate::store::Save), or the unfinished game that began the same way.
    Start(String),
    /// Plays the stored game with this id, or shows it if it is finished.
    Resume(String),
    /// A [`Save`](crate::store::Save) whose level and answer belong to the present game.
    Facts(String),
    /// Opens the solver's editor on this [`Save`](crate::store::Save).
    Draft(String),
    /// What the editor shows above its pad and draws on its board.
    DraftStatus(Node, Vec<Mark>),
    /// Applies a hint. Each pair is a cell's index and a digit.
    Deduce {
        place: Vec<(u16, u8)>,
        remove: Vec<(u16, u8)>,
    },
    /// Undoes moves until this many are left.
    Rewind(u32),
    /// Stores or removes entries.
    Write(Vec<(String, Option<String>)>),
    /// A few words that fade.
    Notice(String),
    /// An error that stays until it is closed, and fires `sudoku-error`.
    Fail(String),
    Service(Service),
    Control(Control),
}

/// A screen that borrows the board and takes the pad's place.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// Replaces the game's name and clock in the header. Empty for a hint: then the clock runs, and playing closes it.
    pub title: String,
    /// Replaces the game's board.
    pub picture: Option<Picture>,
    pub panel: Node,
    /// Announced to a screen reader, unless empty.
    pub speech: String,
    /// What the hint key does while this is shown.
    pub next: Vec<Command>,
}

/// Something only the browser can do.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Service {
    Copy(String),
    /// Opens the system's share sheet, or copies where there is none.
    Share {
        text: String,
        url: String,
    },
    Download {
        name: String,
        text: String,
    },
    Print(Node),
}

/// What a key or a pad button writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Digit,
    Corner,
    Centre,
    Colour,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];
}

/// A control of the play screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    /// A key of the pad; 0 is Erase.
    Pad(u8),
    /// The same, pressed long.
    PadHeld(u8),
    Mode(Mode),
    Undo,
    Redo,
    AutoNotes,
    FillNotes,
    LoneNotes,
    Check,
    Hint,
    Pause,
    Restart,
    ZoomIn,
    ZoomOut,
    /// Announces the selected cell's row (0), column (1) or box (2).
    ReadHouse(u8),
    CancelJob,
    /// Closes every sheet and stage, and the solver.
    BackToGame,
}

impl From<Link> for Command {
    fn from(link: Link) -> Self {
        Self::Go(link)
    }
}

impl From<Control> for Command {
    fn from(control: Control) -> Self {
        Self::Control(control)
    }
}

impl From<Service> for Command {
    fn from(service: Service) -> Self {
        Self::Service(service)
    }
}
