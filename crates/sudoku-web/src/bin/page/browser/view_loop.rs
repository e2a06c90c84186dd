//! The loop of one element: an action updates the app, the screen follows, then the effects run.

use std::cell::{Cell, RefCell};

use sudoku_web::app::{Action, App, Effect, Now};
use sudoku_web::protocol::Service;
use sudoku_web::store::Store;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot};

use super::dom::Mounted;
use super::screen::{Screen, focus};
use super::shell::{self, Shell};
use super::storage::LocalStorage;

const DAY_MS: f64 = 86_400_000.0;

pub struct Running {
    pub(super) root: Element,
    pub(super) screen: RefCell<Screen>,
    /// True while the game moves the focus itself, which is no news to it.
    pub(super) focusing: Cell<bool>,
    app: RefCell<App>,
    shell: Shell,
    ready: Cell<bool>,
}

impl Running {
    /// Builds the game inside `root`, an element in a shadow tree.
    pub fn new(
        root: Element,
        shell: Shell,
        storage_key: &str,
        site: String,
        unsaved: Vec<(String, String)>,
    ) -> Option<Self> {
        let app = App::new(Store::new(Box::new(LocalStorage::open()), storage_key, unsaved), site);
        let screen = RefCell::new(Screen::new(&root, &app)?);
        Some(Self { root, screen, focusing: Cell::new(false), app: RefCell::new(app), shell, ready: Cell::new(false) })
    }

    pub fn state(&self) -> JsValue {
        self.app.try_borrow().map_or(JsValue::NULL, |app| shell::state(&app, now()))
    }

    pub fn unsaved(&self) -> Vec<(String, String)> {
        self.app.borrow().unsaved().to_vec()
    }

    /// The colours, or the canvas's contents, are no longer what was painted.
    pub fn repaint(&self) {
        self.screen.borrow_mut().invalidate();
        self.dispatch(Action::Wake);
    }

    pub fn focus(&self, board: bool) {
        // Focusing lays the page out at once, even if nothing moves.
        let target = self.screen.borrow().focus_target(board).filter(|target| self.focused().as_ref() != Some(target));
        self.focusing.set(true);
        target.inspect(focus);
        self.focusing.set(false);
    }

    /// Returns whether the game used the event behind `action`.
    pub fn dispatch(&self, action: Action) -> bool {
        let had_focus = self.focused().is_some();
        let (effects, playable, has_sheet, dialog) = {
            // Changing the DOM can fire events at once. They tell of the game's own doing.
            let (Ok(mut app), Ok(mut screen)) = (self.app.try_borrow_mut(), self.screen.try_borrow_mut()) else {
                return false;
            };
            let effects = app.update(action, now());
            let playable = screen.render(&app) && app.game.is_some();
            self.shell.wake_in(app.next_wake().map(|ms| ms as u32));
            (effects, playable, app.sheet.is_some(), screen.dialog.clone())
        };
        if has_sheet != dialog.open() {
            self.focusing.set(true);
            if has_sheet { _ = dialog.show_modal() } else { dialog.close() }
        }
        self.keep_focus(had_focus || has_sheet, &effects);
        let speech: String = effects.iter().filter_map(spoken).collect();
        if !speech.is_empty() {
            self.screen.borrow().announce(speech.trim_end());
        }
        if playable && !self.ready.replace(true) {
            self.shell.emit("ready", None);
        }
        let used = effects.contains(&Effect::Consume);
        effects.into_iter().for_each(|effect| self.run(effect));
        used
    }

    fn focused(&self) -> Option<Element> {
        self.root.parent_node()?.unchecked_ref::<ShadowRoot>().active_element()
    }

    /// Focus moves within the game only if it was there already, and is never left on an element that has gone.
    fn keep_focus(&self, had_focus: bool, effects: &[Effect]) {
        let focused = self.focused();
        let on_cell = focused.as_ref().is_some_and(|element| self.screen.borrow().grid.index_of(element).is_some());
        let wanted = effects.iter().rev().find(|effect| matches!(effect, Effect::FocusBoard | Effect::FocusScreen));
        if had_focus && (wanted.is_some() || focused.is_none() || on_cell) {
            self.focus(wanted.map_or(on_cell, |effect| matches!(effect, Effect::FocusBoard)));
        }
        self.focusing.set(false);
    }

    fn run(&self, effect: Effect) {
        let shell = &self.shell;
        match effect {
            Effect::Send(id, job) => shell.send(id, &job),
            Effect::StopEngine => shell.stop_engine(),
            Effect::Changed => shell.emit("change", None),
            Effect::Solved => shell.emit("solved", None),
            Effect::Error(message) => shell.emit("error", Some(&message)),
            Effect::Settle(ticket, error) => shell.settle(ticket, error.as_deref()),
            Effect::ClearLink => shell.clear_link(),
            Effect::PickFile => shell.pick_file(),
            Effect::Service(Service::Copy(text)) => shell.serve("copy", &text.into(), ""),
            Effect::Service(Service::Share { text, url }) => shell.serve("share", &text.into(), &url),
            Effect::Service(Service::Download { name, text }) => shell.serve("download", &text.into(), &name),
            Effect::Service(Service::Print(pages)) => shell.serve("print", &Mounted::new(pages, false).dom, ""),
            Effect::Consume | Effect::Announce(_) | Effect::FocusBoard | Effect::FocusScreen => {}
        }
    }
}

fn spoken(effect: &Effect) -> Option<String> {
    let Effect::Announce(text) = effect else { return None };
    Some(
        [text.as_str(), if text.as_bytes().last().is_some_and(u8::is_ascii_alphanumeric) { ". " } else { " " }]
            .concat(),
    )
}

fn now() -> Now {
    let date = js_sys::Date::new_0();
    let epoch_ms = date.get_time();
    let steady_ms = web_sys::window().and_then(|window| window.performance()).map_or(0.0, |clock| clock.now());
    let today = ((epoch_ms - date.get_timezone_offset() * 60_000.0) / DAY_MS) as i32;
    Now { steady_ms: steady_ms as u64, epoch_ms: epoch_ms as u64, today }
}
