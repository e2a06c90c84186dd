//! The loop of one element: an action updates the app, the screen follows, then the effects run.

use std::cell::{Cell, RefCell};

use sudoku_draw::{Layout, draw};
use sudoku_protocol::store::Entry;
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Command, Form, JobId, Service};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement, ShadowRoot};

use super::canvas::Canvas;
use super::dom::Mounted;
use super::language::BrowserLanguage;
use super::renderer::{Renderer, focus};
use super::shell::{self, Shell};
use super::storage::WebStorage;
use crate::app::{Action, App, Effect, Focus, Now};
use crate::store::{Seat, Store};

/// The side of a printed board: 300 to the inch at its largest.
const PAPER_PIXELS: i32 = 2_000;
const DAY_MS: f64 = 86_400_000.0;

pub struct Runtime {
    pub(super) root: Element,
    pub(super) renderer: RefCell<Renderer>,
    /// True while the game moves the focus itself, so that it does not take that for the player's doing.
    pub(super) is_focusing: Cell<bool>,
    pub(super) shell: Shell,
    app: RefCell<App>,
    language: BrowserLanguage,
    is_ready: Cell<bool>,
}

impl Runtime {
    /// Builds the game inside `root`, an element in a shadow tree.
    pub fn new(root: Element, shell: Shell, storage_key: &str, site: String, unsaved: Vec<Entry>) -> Option<Self> {
        let seat = Seat { tab: Box::new(WebStorage::session()), frame: shell.frame() };
        let store = Store::new(Box::new(WebStorage::local()), seat, storage_key, unsaved);
        let mut app = App::new(store, site, getrandom::u64().unwrap_or_else(|_| now().epoch_ms));
        let language = shell.language();
        app.first_weekday = language.first_weekday();
        Some(Self {
            renderer: RefCell::new(Renderer::new(&root, &app, &language)?),
            root,
            is_focusing: Cell::new(false),
            app: RefCell::new(app),
            language,
            shell,
            is_ready: Cell::new(false),
        })
    }

    pub fn state(&self) -> JsValue {
        self.app.try_borrow().map_or(JsValue::NULL, |app| shell::state(&app, now()))
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.app.borrow().is_waiting_for(job)
    }

    pub fn unsaved(&self) -> Vec<Entry> {
        self.app.borrow().unsaved().to_vec()
    }

    /// The colours, or the canvas's contents, are no longer what was painted.
    pub fn repaint(&self) {
        self.renderer.borrow_mut().invalidate();
        self.dispatch(Action::Wake);
    }

    /// The language has changed.
    pub fn reword(&self) {
        self.app.borrow_mut().first_weekday = self.language.first_weekday();
        self.renderer.borrow_mut().reword(&self.language);
        self.dispatch(Action::Wake);
    }

    pub fn paint_for_paper(&self, canvas: HtmlCanvasElement) {
        if let (Ok(app), Some(mut canvas)) = (self.app.try_borrow(), Canvas::new(canvas)) {
            let picture = app.printed_picture();
            let layout = Layout::whole(picture.shape.side(), PAPER_PIXELS, 4.0).around(picture.rules.get());
            canvas.paint(PAPER_PIXELS as u32, &draw(&picture, &layout));
        }
    }

    pub fn focus(&self, wanted: Focus) {
        let target = self.renderer.borrow().focus_target(wanted);
        self.is_focusing.set(true);
        // Focusing lays the page out at once, even if nothing moves.
        if self.focused().as_ref() != Some(&target) {
            focus(&target);
        }
        self.is_focusing.set(false);
    }

    /// Runs a command as a button outside any form would.
    pub fn run(&self, command: Command) {
        self.dispatch(Action::Press { commands: vec![command], form: Form::default() });
    }

    /// Returns whether the game used the event behind `action`.
    pub fn dispatch(&self, action: Action) -> bool {
        let had_focus = self.focused().is_some();
        let (effects, is_playable, has_sheet, dialog) = {
            // An event that fires while the game is changing the DOM was caused by that change, and is ignored.
            let (Ok(mut app), Ok(mut renderer)) = (self.app.try_borrow_mut(), self.renderer.try_borrow_mut()) else {
                return false;
            };
            let effects = app.update(action, now());
            let is_playable = renderer.render(&app, &self.language) && app.screens.game().is_some();
            self.shell.wake_in(app.next_wake().map(|ms| ms as u32));
            self.shell.screens_open(app.screens.depth());
            (effects, is_playable, app.screens.sheet().is_some(), renderer.dialog.clone())
        };
        if has_sheet != dialog.open() {
            self.is_focusing.set(true);
            if has_sheet { _ = dialog.show_modal() } else { dialog.close() }
        }
        self.keep_focus(had_focus || has_sheet, &effects);
        self.speak(&effects);
        if is_playable && !self.is_ready.replace(true) {
            self.shell.emit("ready", None);
        }
        let is_used = effects.iter().any(|effect| matches!(effect, Effect::Consume));
        for effect in effects {
            self.perform(effect);
        }
        is_used
    }

    fn focused(&self) -> Option<Element> {
        self.root.parent_node()?.unchecked_ref::<ShadowRoot>().active_element()
    }

    /// Focus moves within the game only if it was there already, and is never left on an element that has gone.
    fn keep_focus(&self, had_focus: bool, effects: &[Effect]) {
        let asked_for = |effect: &Effect| if let Effect::Focus(focus) = *effect { Some(focus) } else { None };
        let wanted = effects.iter().rev().find_map(asked_for).or_else(|| match self.focused() {
            // The selection may have moved to another cell.
            Some(element) => self.renderer.borrow().grid.index_of(&element).map(|_| Focus::Board),
            None => Some(Focus::Screen),
        });
        if let Some(wanted) = wanted.filter(|_| had_focus) {
            self.focus(wanted);
        }
        self.is_focusing.set(false);
    }

    fn speak(&self, effects: &[Effect]) {
        let announced = |effect: &Effect| if let Effect::Announce(text) = effect { Some(text.clone()) } else { None };
        let sentences: Vec<Message> = effects.iter().filter_map(announced).collect();
        if !sentences.is_empty() {
            self.renderer.borrow().announce(&words::sentences(sentences).text(&self.language));
        }
    }

    fn perform(&self, effect: Effect) {
        let (shell, text) = (&self.shell, |message: Message| message.text(&self.language));
        match effect {
            Effect::Send { job, bytes, to_scanner } => shell.send(job, &bytes, to_scanner),
            Effect::HandOver { job, bytes } => shell.hand_over(job, &bytes),
            Effect::StopWorker => shell.stop_worker(),
            Effect::Changed => shell.emit("change", None),
            Effect::Solved => shell.emit("solved", None),
            Effect::Error(message) => shell.emit("error", Some(&text(message))),
            Effect::Settle { ticket, outcome } => {
                shell.settle(ticket, outcome.err().map(|failure| text(failure.message())).as_deref());
            }
            Effect::Cue(cue) => shell.cue(cue.kind.id(), cue.cells.iter().map(|cell| cell.index()).collect()),
            Effect::ClearLink => shell.clear_link(),
            Effect::PickFile(source) => shell.pick_file(source as u8),
            Effect::Service(Service::Copy(message)) => shell.serve("copy", &text(message), ""),
            Effect::Service(Service::Share { text: message, url }) => shell.serve("share", &text(message), &url),
            Effect::Service(Service::Download { name, text }) => shell.serve("download", &name, &text),
            Effect::Service(Service::UseLanguage(code)) => shell.use_language(&code),
            Effect::Service(Service::Print(pages)) => shell.print(&Mounted::new(*pages, &self.language).dom),
            Effect::Consume | Effect::Announce(_) | Effect::Focus(_) => {}
        }
    }
}

fn now() -> Now {
    let date = js_sys::Date::new_0();
    let epoch_ms = date.get_time();
    let steady_ms = web_sys::window().and_then(|window| window.performance()).map_or(0.0, |clock| clock.now());
    let today = ((epoch_ms - date.get_timezone_offset() * 60_000.0) / DAY_MS) as i32;
    Now { steady_ms: steady_ms as u64, epoch_ms: epoch_ms as u64, today }
}
