//! The game as a state machine: actions go in, effects come out. Nothing here knows the browser.

mod action;
mod attributes;
mod choose_game;
mod commands;
mod companion;
mod controls;
mod cue;
mod current;
mod exercise;
mod games;
mod handover;
mod help;
mod jobs;
mod moves;
mod navigation;
mod other_tabs;
mod picture;
mod play;
mod results;
mod screens;
mod selection;
mod slot;
mod starters;
mod typing;
mod viewport;
mod workbench;

pub use action::{Action, Effect, Focus, Now, Ticket};
pub use attributes::Attributes;
pub use cue::{Cue, CueKind};
pub use exercise::Answering;
pub use play::Play;
pub use screens::{Activity, Editor, Phase, Playing, Screens};

use sudoku_draw::Layout;
use sudoku_protocol::store::{Entry, MistakeDisplay, Settings, key};
use sudoku_protocol::words::Message;
use sudoku_protocol::{Failure, Features, Request};

use crate::input::Gestures;
use crate::store::Store;
use jobs::Jobs;
use starters::Starters;
use viewport::Viewport;

const NOTICE_MS: u64 = 4_500;
/// Longer text that a host loads is a file.
const LONGEST_LINK: usize = 10_000;

/// One element's state. The public fields are for the view to read.
pub struct App {
    pub settings: Settings,
    pub screens: Screens,
    /// An error that stays until it is closed.
    pub failure: Option<Failure>,
    pub notice: Option<Notice>,
    /// Where the locale starts a week, from 1 for Monday.
    pub first_weekday: u8,
    store: Store,
    /// The address of the stand-alone page.
    site: String,
    /// The fragment that the page was last opened with, or what its host last loaded.
    link: Option<String>,
    attributes: Attributes,
    /// Their fingerprint when the game on the board was chosen.
    asked: u64,
    starters: Starters,
    jobs: Jobs,
    viewport: Viewport,
    gestures: Gestures,
    /// When a number was last typed on a board that has numbers of two figures.
    typed_ms: Option<u64>,
    is_visible: bool,
    now: Now,
    effects: Vec<Effect>,
}

/// A few words that fade.
pub struct Notice {
    pub text: Message,
    ends_ms: u64,
}

impl App {
    /// `random` picks the first puzzle of a first visit.
    pub fn new(store: Store, site: String, random: u64) -> Self {
        Self {
            settings: read_settings(&store),
            screens: Screens::default(),
            failure: None,
            notice: None,
            first_weekday: 1,
            store,
            site,
            link: None,
            attributes: Attributes::default(),
            asked: 0,
            starters: Starters::new(random),
            jobs: Jobs::default(),
            viewport: Viewport::default(),
            gestures: Gestures::default(),
            typed_ms: None,
            is_visible: true,
            now: Now::default(),
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, action: Action, now: Now) -> Vec<Effect> {
        let (was_running, elapsed_ms) = (self.clock_runs(), self.elapsed_ms(now));
        if let Some(game) = self.screens.game_mut() {
            game.play.save.elapsed_ms = elapsed_ms;
        }
        let is_new_day = std::mem::replace(&mut self.now, now).today != now.today && self.screens.activity().is_some();
        if is_new_day && let Some(request) = self.sheet_at_midnight().cloned() {
            self.send(request);
        }
        let highlighted = self.highlighted_digit();
        self.handle(action);
        if is_new_day {
            self.accompany(Request::Accompany);
        } else if self.highlighted_digit() != highlighted {
            self.refresh_overlay();
        }
        if was_running && !self.clock_runs() {
            self.save_game();
        }
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, action: Action) {
        if action.ends_typing() {
            self.close_figure();
        }
        match action {
            Action::Open { attributes, link, call_follows } => self.open(attributes, link, call_follows),
            Action::TakeOver { attributes, link, call_follows, job } => {
                self.take_over(attributes, link, call_follows, &job);
            }
            Action::Theme(theme) => {
                if let Err(failure) = attributes::check_theme(&theme) {
                    self.warn_site(failure.message());
                }
            }
            Action::NewGame { ticket, level, size, variant } => {
                self.new_game(ticket, level.as_deref(), size.as_deref(), variant.as_deref());
            }
            Action::Load { ticket, text } => {
                self.link = (text.len() <= LONGEST_LINK).then(|| text.clone());
                self.send_with(Request::Load, Some(text.into()), Some(ticket));
            }
            Action::Press { commands, form } => {
                self.jobs.form = form;
                // A notice covers the puzzle's name, and the player has moved on.
                self.notice = None;
                self.run_all(commands);
            }
            Action::Key(press) => self.key(&press),
            Action::Pointer(pointer) => {
                let gesture = self.gestures.pointer(pointer, self.now.steady_ms);
                if self.screens.has_workbench() {
                    self.workbench_pointer(pointer, gesture);
                } else if let Some(gesture) = gesture {
                    self.gesture(gesture);
                }
            }
            Action::TouchMove => {
                // A pinch on a board that does not zoom is the browser's, for low vision.
                let is_held = self.gestures.owns_touch() || self.screens.has_workbench();
                let is_ours = is_held && (self.can_zoom() || !self.gestures.is_pinching());
                self.consume_if(is_ours);
            }
            Action::Wheel { at, by, zoom } => {
                let is_used = self.can_zoom() && self.viewport.wheel(self.screens.shape().side(), at, by, zoom);
                self.consume_if(is_used);
            }
            Action::Cell { index, activate } => {
                if let Some(cell) = self.screens.shape().cell(index) {
                    self.visit_cell(cell, activate);
                }
            }
            Action::Resize { pixels, ratio } => self.viewport.resize(pixels, ratio),
            Action::File { file, picked } => {
                let request = self.jobs.awaiting_file.take().filter(|_| picked).unwrap_or(Request::Import);
                self.send_with(request, Some(file), None);
            }
            Action::Reply { job, reply } => self.receive(job, reply),
            Action::Visible(is_visible) => {
                if is_visible && !self.is_visible {
                    self.welcome_back();
                }
                self.is_visible = is_visible;
                self.follow_store();
                if is_visible { self.open_todays_daily() } else { self.remember_view() }
            }
            Action::StoreChanged => {
                self.store.forget_size();
                self.follow_store();
            }
            Action::Wake => self.wake(),
        }
    }

    fn wake(&mut self) {
        let now_ms = self.now.steady_ms;
        self.notice.take_if(|notice| notice.ends_ms <= now_ms);
        if let Some(gesture) = self.gestures.wake(now_ms) {
            self.gesture(gesture);
        }
        if self.figure_deadline().is_some_and(|deadline| deadline <= now_ms) {
            self.close_figure();
        }
        self.wake_jobs();
    }

    /// How many milliseconds until something is due to happen by itself.
    pub fn next_wake(&self) -> Option<u64> {
        let now_ms = self.now.steady_ms;
        let tick = self.clock_runs().then(|| now_ms + 1000 - self.elapsed_ms(self.now) % 1000);
        let notice = self.notice.as_ref().map(|notice| notice.ends_ms);
        // Timers stand still while a device sleeps, so midnight is looked for rather than waited for.
        let date_check = self.sheet_at_midnight().map(|_| now_ms + 1000);
        let due = [tick, notice, date_check, self.figure_deadline(), self.gestures.deadline(), self.jobs.deadline()];
        due.into_iter().flatten().min().map(|deadline| deadline.saturating_sub(now_ms))
    }

    fn sheet_at_midnight(&self) -> Option<&Request> {
        self.screens.sheet()?.at_midnight.as_ref()
    }

    /// The local date, in days since 1970.
    pub const fn today(&self) -> i32 {
        self.now.today
    }

    /// The game's clock at `now`.
    pub fn elapsed_ms(&self, now: Now) -> u64 {
        let since_update = if self.clock_runs() { now.steady_ms.saturating_sub(self.now.steady_ms) } else { 0 };
        self.screens.game().map_or(0, |game| game.play.save.elapsed_ms + since_update)
    }

    /// Only time spent looking at an unfinished game counts.
    fn clock_runs(&self) -> bool {
        let is_in_view = self.is_visible && self.viewport.has_size() && self.screens.sheet().is_none();
        let Some(game) = self.screens.game().filter(|game| is_in_view && game.is_under_way()) else { return false };
        // An exercise may be set on the game's own position.
        self.screens.playing().is_some()
            || self.screens.answering().is_some_and(|open| open.play.has_digits_of(&game.play))
    }

    pub fn layout(&self) -> Layout {
        self.viewport.layout(self.screens.shape().side()).around(self.screens.rules())
    }

    /// Boards up to 9×9 are always comfortable whole.
    pub fn can_zoom(&self) -> bool {
        self.screens.shape().side() > 9
    }

    /// Whether the pad offers centre notes and colours.
    pub fn offers_all_modes(&self) -> bool {
        self.screens
            .playing()
            .is_some_and(|playing| self.settings.all_modes == Some(true) || !playing.play.mode.is_plain())
    }

    /// Whether the site has left out none of these.
    pub fn offers(&self, features: Features) -> bool {
        !self.attributes.withheld().0.meets(features)
    }

    fn mistake_display(&self) -> MistakeDisplay {
        self.settings.mistakes.without(self.attributes.withheld().0)
    }

    /// The entries that the browser refused to store.
    pub fn unsaved(&self) -> &[Entry] {
        self.store.unsaved()
    }

    fn store_settings(&mut self) {
        self.store.set(key::SETTINGS, &self.settings.to_text());
    }

    fn notify(&mut self, text: Message) {
        self.announce(text.clone());
        self.notice = Some(Notice { text, ends_ms: self.now.steady_ms + NOTICE_MS });
    }

    /// Of an attribute that is wrong, but does not stop the game.
    fn warn_site(&mut self, text: Message) {
        self.notify(text.clone());
        self.effects.push(Effect::Error(text));
    }

    fn announce(&mut self, text: Message) {
        self.effects.push(Effect::Announce(text));
    }

    fn focus(&mut self, focus: Focus) {
        self.effects.push(Effect::Focus(focus));
    }

    fn fail(&mut self, failure: Failure) {
        self.effects.push(Effect::Error(failure.message()));
        self.failure = Some(failure);
    }

    fn consume_if(&mut self, is_used: bool) {
        if is_used {
            self.effects.push(Effect::Consume);
        }
    }
}

fn read_settings(store: &Store) -> Settings {
    store.get(key::SETTINGS).map(|text| Settings::from_text(&text)).unwrap_or_default()
}
