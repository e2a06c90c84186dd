//! The game as a state machine: actions go in, effects come out. Nothing here knows the browser.

mod commands;
mod games;
mod jobs;
mod picture;
mod play;
mod playing;
mod slot;
mod viewport;

pub use jobs::Progress;
pub use play::Play;

use crate::input::{Gestures, KeyPress, Point, Pointer};
use crate::protocol::{Asked, Command, Link, Node, Reply, Service, Stage};
use crate::scene::{Layout, Mark};
use crate::store::{Settings, Store, key};
use jobs::Jobs;
use viewport::Viewport;

const NOTICE_MS: u64 = 4_500;

/// The time, on each of the clocks that matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Never jumps, so it times the game.
    pub steady_ms: u64,
    pub epoch_ms: u64,
    /// The local date, in days since 1970.
    pub today: i32,
}

/// Something that happened.
pub enum Action {
    /// The attributes were read or changed, or the page has a new link, given as its fragment.
    Ask(Asked, Option<String>),
    /// A method of the element. [`Effect::Settle`] answers with the same ticket.
    Call {
        ticket: u32,
        link: Link,
        file: Vec<u8>,
    },
    /// A button or a field was used. The pairs are the screen's fields.
    Press(Vec<Command>, Vec<(String, String)>),
    Key(KeyPress),
    Pointer(Pointer),
    /// A finger moved, and the browser wants to know whether it may scroll.
    TouchMove,
    Wheel {
        at: Point,
        by: Point,
        zoom: bool,
    },
    /// Assistive technology went to the cell with this index, or activated it.
    Cell {
        index: usize,
        activate: bool,
    },
    /// The board's side in device pixels, and how many of them make a CSS pixel.
    Resize(i32, f32),
    /// Something was pasted or dropped, or `picked` as [`Effect::PickFile`] asked.
    File {
        bytes: Vec<u8>,
        picked: bool,
    },
    /// The answer to a job, or `None` if the engine failed.
    Reply(u32, Option<Reply>),
    Visible(bool),
    /// Another tab wrote to the store.
    StoreChanged,
    /// The time that [`App::next_wake`] named has come.
    Wake,
}

/// Something for the browser to do.
#[derive(Clone, PartialEq)]
pub enum Effect {
    /// The event was the game's: the browser must not also act on it.
    Consume,
    /// An encoded job, with its id.
    Send(u32, Vec<u8>),
    StopEngine,
    Changed,
    Solved,
    Error(String),
    /// Resolves a call's promise, or rejects it with a message.
    Settle(u32, Option<String>),
    Announce(String),
    FocusBoard,
    /// Focuses the node marked `data-focus`.
    FocusScreen,
    ClearLink,
    PickFile,
    Service(Service),
}

/// The solver's editor.
pub struct Draft {
    pub play: Play,
    pub status: Option<Node>,
    marks: Vec<Mark>,
}

/// One element's state. The public fields are for the view to read.
pub struct App {
    pub settings: Settings,
    pub game: Option<Play>,
    pub draft: Option<Draft>,
    pub stage: Option<Stage>,
    /// The open dialog's name and content.
    pub sheet: Option<(String, Node)>,
    pub failure: Option<String>,
    pub notice: Option<String>,
    pub paused: bool,
    store: Store,
    site: String,
    asked: Asked,
    jobs: Jobs,
    viewport: Viewport,
    gestures: Gestures,
    visible: bool,
    notice_ends_ms: u64,
    now: Now,
    effects: Vec<Effect>,
}

impl App {
    /// `site` is the address of the stand-alone page.
    pub fn new(store: Store, site: String) -> Self {
        Self {
            settings: read_settings(&store),
            game: None,
            draft: None,
            stage: None,
            sheet: None,
            failure: None,
            notice: None,
            paused: false,
            store,
            site,
            asked: Asked::default(),
            jobs: Jobs::default(),
            viewport: Viewport::default(),
            gestures: Gestures::default(),
            visible: true,
            notice_ends_ms: 0,
            now: Now::default(),
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, action: Action, now: Now) -> Vec<Effect> {
        let (was_running, elapsed_ms) = (self.clock_runs(), self.elapsed_ms(now));
        if let Some(play) = &mut self.game {
            play.save.elapsed_ms = elapsed_ms;
        }
        self.now = now;
        self.route(action);
        if was_running && !self.clock_runs() {
            self.save_game();
        }
        std::mem::take(&mut self.effects)
    }

    fn route(&mut self, action: Action) {
        match action {
            Action::Ask(asked, link) => self.open(asked, link.as_deref()),
            Action::Call { ticket, link, file } => self.follow_for(Some(ticket), link, file),
            Action::Press(commands, form) => {
                // A notice covers the header, and the player has moved on.
                (self.jobs.form, self.notice) = (form, None);
                self.run_all(commands);
            }
            Action::Key(press) => self.key(&press),
            Action::Pointer(pointer) => {
                let gesture = self.gestures.pointer(pointer, self.now.steady_ms);
                self.gesture(gesture);
            }
            Action::TouchMove => {
                // A pinch on a board that does not zoom is the browser's, for low vision.
                let ours = self.gestures.owns_touch() && (self.can_zoom() || !self.gestures.is_pinching());
                self.consume_if(ours);
            }
            Action::Wheel { at, by, zoom } => {
                let used = self.can_zoom() && self.viewport.wheel(self.shape().side(), at, by, zoom);
                self.consume_if(used);
            }
            Action::Cell { index, activate } => self.visit_cell(index, activate),
            Action::Resize(pixels, ratio) => self.viewport.resize(pixels, ratio),
            Action::File { bytes, picked } => {
                let link = self.jobs.awaiting_file.take().filter(|_| picked).unwrap_or(Link::Import);
                self.follow_for(None, link, bytes);
            }
            Action::Reply(id, reply) => self.receive(id, reply),
            Action::Visible(visible) => {
                self.visible = visible;
                self.catch_up();
            }
            Action::StoreChanged => self.catch_up(),
            Action::Wake => self.wake(),
        }
    }

    fn wake(&mut self) {
        if self.now.steady_ms >= self.notice_ends_ms {
            self.notice = None;
        }
        let gesture = self.gestures.wake(self.now.steady_ms);
        self.gesture(gesture);
        self.wake_jobs();
    }

    /// How many milliseconds until something is due to happen by itself.
    pub fn next_wake(&self) -> Option<u64> {
        let now = self.now.steady_ms;
        let tick =
            self.game.as_ref().filter(|_| self.clock_runs()).map(|play| now + 1000 - play.save.elapsed_ms % 1000);
        let notice = self.notice.as_ref().map(|_| self.notice_ends_ms);
        let due = [tick, notice, self.gestures.deadline(), self.jobs.deadline()];
        due.into_iter().flatten().min().map(|deadline| deadline.saturating_sub(now))
    }

    /// The game's clock at `now`.
    pub fn elapsed_ms(&self, now: Now) -> u64 {
        let since_update = if self.clock_runs() { now.steady_ms.saturating_sub(self.now.steady_ms) } else { 0 };
        self.game.as_ref().map_or(0, |play| play.save.elapsed_ms + since_update)
    }

    /// Only time spent looking at an unfinished game counts.
    fn clock_runs(&self) -> bool {
        let in_view = self.visible && self.viewport.has_size() && !self.paused && self.sheet.is_none();
        in_view && self.title().is_none() && self.draft.is_none() && self.game.as_ref().is_some_and(|play| !play.solved)
    }

    /// The name of the stage that has taken over the screen.
    pub fn title(&self) -> Option<&str> {
        self.stage.as_ref().map(|stage| stage.title.as_str()).filter(|title| !title.is_empty())
    }

    /// What the pad writes on: the solver's draft if it is open, or else the game.
    pub fn play(&self) -> Option<&Play> {
        self.draft.as_ref().map(|draft| &draft.play).or(self.game.as_ref())
    }

    fn play_mut(&mut self) -> Option<&mut Play> {
        self.draft.as_mut().map(|draft| &mut draft.play).or(self.game.as_mut())
    }

    pub fn layout(&self) -> Layout {
        self.viewport.layout(self.shape().side())
    }

    /// Boards up to 9×9 are always comfortable whole.
    pub fn can_zoom(&self) -> bool {
        self.shape().side() > 9
    }

    /// The entries that the browser refused to store.
    pub fn unsaved(&self) -> &[(String, String)] {
        self.store.unsaved()
    }

    fn notify(&mut self, text: &str) {
        self.notice = Some(text.into());
        self.notice_ends_ms = self.now.steady_ms + NOTICE_MS;
        self.announce(text.into());
    }

    fn announce(&mut self, text: String) {
        self.effects.push(Effect::Announce(text));
    }

    fn fail(&mut self, message: String) {
        self.effects.push(Effect::Error(message.clone()));
        self.failure = Some(message);
    }

    fn consume_if(&mut self, used: bool) {
        if used {
            self.effects.push(Effect::Consume);
        }
    }
}

fn read_settings(store: &Store) -> Settings {
    Settings::from_text(&store.get(key::SETTINGS).unwrap_or_default())
}
