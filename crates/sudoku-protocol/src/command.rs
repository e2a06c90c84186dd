use serde::{Deserialize, Serialize};
use sudoku_core::{Candidate, Cell, Grid};
use sudoku_draw::Picture;

use crate::store::{Entry, GameId, Save};
use crate::view::Element;
use crate::words::Message;
use crate::{Companion, Control, FileSource, Mode, Overlay, Request};

/// What a button does, or what the worker tells the page to do.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Send(Request),
    /// Sends the request after a delay, unless another is sent first. For playback.
    SendLater {
        delay_ms: u32,
        request: Request,
    },
    /// Asks the player for a file, then sends the request with it.
    PickFile(Request, FileSource),
    /// Adds a [stroke](crate::workbench) that only the worker reads.
    Instruct(#[serde(with = "serde_bytes")] Vec<u8>),

    /// Opens a dialog, in place of any that is open.
    OpenSheet(Box<Sheet>),
    /// Shows a hint in the game. The clock runs on, the pad stays, and a move closes it.
    ShowHint(Box<Stage>),
    /// Shows something over what has the board, or in place of the open stage with this title.
    ShowStage {
        title: Message,
        stage: Box<Stage>,
    },
    /// The same, with the pad kept for the player to answer on.
    ShowExercise {
        title: Message,
        stage: Box<Stage>,
        exercise: Box<Exercise>,
    },
    Accompany(Box<Companion>),
    Overlay(Overlay),
    /// Opens the editor on this game. If it has no givens, its entries are shown as givens.
    OpenEditor {
        draft: Box<Save>,
        cursor: Cell,
    },
    /// What the editor shows above its pad and draws on its board.
    ShowDraftVerdict {
        status: Box<Element>,
        overlay: Overlay,
    },
    /// Closes the screen that is on top.
    Close,
    /// Closes every screen over the game.
    BackToGame,
    /// A few words that fade.
    Notice(Message),

    /// Plays this game, or the unfinished one that began the same way.
    Start(Box<Save>),
    /// Plays the stored game, or shows it if it is finished.
    Resume(GameId),
    /// What solving the puzzle of this save showed: its answer, its level, and whether it is a daily one.
    Analysed(Box<Save>),
    /// Enters what a hint has concluded.
    Place(Vec<Candidate>),
    /// Strikes what a hint has ruled out.
    CrossOut(Vec<Candidate>),
    /// Undoes moves until this many are left.
    Rewind {
        moves_left: usize,
    },
    /// Replaces the game's [`Save::annotations`].
    Annotate(Option<String>),
    /// Records that the player has asked for a hint in the game.
    CountHint,
    /// Records that the player has been shown the answer to the puzzle with these givens.
    MarkHelped(Grid),
    Control(Control),

    /// Changes the store, in order.
    Store(Vec<Change>),
    Service(Service),
}

/// A dialog.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: Message,
    pub content: Element,
    /// What makes it again when the date changes, if it depends on that.
    pub at_midnight: Option<Request>,
}

/// A screen that borrows the board and takes the pad's place.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub picture: Picture,
    pub panel: Element,
    /// What a screen reader hears when it is shown.
    pub speech: Option<Message>,
    /// What the hint key does.
    pub next: Option<Command>,
}

/// How a stage takes input. The page only selects: it writes nothing, and the worker says what a key has done.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// Sent with an [`Input`](crate::Input) when a key is pressed, a cell is activated or the mode changes.
    pub judge: Request,
    /// The digits that the pad counts.
    pub values: Grid,
    /// [`Mode::Digit`] or [`Mode::Corner`] as the Notes switch stands, or `None` for no switch.
    pub mode: Option<Mode>,
    /// `None` leaves the selection where it was in the last exercise, or in the game if that has the same digits.
    pub cursor: Option<Cell>,
}

/// A change to the store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Set(Entry),
    Remove { key: String },
}

/// Something that only the browser can do.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Service {
    Copy(Message),
    /// Opens the system's share sheet, or copies where there is none.
    Share {
        text: Message,
        url: String,
    },
    Download {
        name: String,
        text: String,
    },
    Print(Box<Element>),
    /// Fetches the language with this code and changes to it. `auto` is the site's, or else the browser's.
    UseLanguage(String),
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self::Send(request)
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
