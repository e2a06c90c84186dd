//! What `www/shell.js` calls.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Function;
use sudoku_core::rules::Rules;
use sudoku_protocol::store::Entry;
use sudoku_protocol::words::Message;
use sudoku_protocol::{Command, Failure, File, JobId, Request, wire};
use wasm_bindgen::prelude::*;

use super::events::listen;
use super::runtime::Runtime;
use super::shell::Shell;
use crate::app::{Action, Attributes, Focus, Ticket};

/// Has a panic logged, and then reported to `crashed`. It ends every game on the page.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(crashed: Function) {
    thread_local!(static CRASHED: OnceCell<Function> = const { OnceCell::new() });
    CRASHED.with(|cell| _ = cell.set(crashed));
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        CRASHED.with(|cell| cell.get().map(|crashed| crashed.call0(&JsValue::NULL)));
    }));
}

/// One element's game, as JavaScript holds it. Freeing it removes its listeners.
#[wasm_bindgen]
pub struct Handle {
    game: Rc<Runtime>,
    _listeners: Vec<EventListener>,
}

#[wasm_bindgen]
impl Handle {
    /// `unsaved` is what [`Handle::unsaved`] last returned for this element.
    pub fn mount(root: JsValue, shell: Shell, storage_key: &str, site: String, unsaved: Vec<String>) -> Option<Handle> {
        let unsaved = unsaved.chunks_exact(2).map(|pair| Entry::new(&pair[0], &pair[1])).collect();
        let game = Rc::new(Runtime::new(root.into(), shell, storage_key, site, unsaved)?);
        Some(Self { _listeners: listen(&game)?, game })
    }

    /// Reads the attributes, and shows what they or the link ask for. `handed_over` is the classic edition's last job.
    pub fn open(&self, daily: bool, link: Option<String>, call_follows: bool, handed_over: Option<Vec<u8>>) {
        let text = |name| self.game.shell.attribute(name);
        let (puzzle, level, size) = (text("puzzle"), text("level"), text("size"));
        let (variant, seed, date, without) = (text("variant"), text("seed"), text("date"), text("without"));
        let attributes = Attributes { puzzle, level, size, variant, seed, daily, date, without };
        self.game.dispatch(match handed_over.filter(|_| Rules::ARE_AVAILABLE) {
            Some(job) => Action::TakeOver { attributes, link, call_follows, job },
            None => Action::Open { attributes, link, call_follows },
        });
    }

    pub fn theme(&self, theme: String) {
        self.game.dispatch(Action::Theme(theme));
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, ticket: Ticket, level: Option<String>, size: Option<String>, variant: Option<String>) {
        self.game.dispatch(Action::NewGame { ticket, level, size, variant });
    }

    pub fn load(&self, ticket: Ticket, text: String) {
        self.game.dispatch(Action::Load { ticket, text });
    }

    pub fn file(&self, text: String, start: Vec<u8>, size: usize, picked: bool) {
        self.game.dispatch(Action::File { file: File { text, start, size }, picked });
    }

    pub fn reply(&self, job: JobId, bytes: &[u8]) {
        self.game.dispatch(Action::Reply { job, reply: wire::decode(bytes) });
    }

    #[wasm_bindgen(js_name = workerFailed)]
    pub fn worker_failed(&self, job: JobId) {
        self.game.dispatch(Action::Reply { job, reply: Err(Failure::WorkerStopped) });
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.game.awaits(job)
    }

    pub fn resize(&self, pixels: i32, ratio: f32) {
        self.game.dispatch(Action::Resize { pixels, ratio });
    }

    pub fn visible(&self, visible: bool) {
        self.game.dispatch(Action::Visible(visible));
    }

    #[wasm_bindgen(js_name = storeChanged)]
    pub fn store_changed(&self) {
        self.game.dispatch(Action::StoreChanged);
    }

    pub fn wake(&self) {
        self.game.dispatch(Action::Wake);
    }

    /// `text` is in the player's language.
    pub fn notify(&self, text: String) {
        self.game.run(Command::Notice(Message::verbatim(text)));
    }

    pub fn reword(&self) {
        self.game.reword();
    }

    /// Closes the screen that is on top.
    pub fn back(&self) {
        self.game.run(Command::Close);
    }

    pub fn print(&self) {
        self.game.run(Request::PrintPuzzle.into());
    }

    #[wasm_bindgen(js_name = paintForPaper)]
    pub fn paint_for_paper(&self, canvas: web_sys::HtmlCanvasElement) {
        self.game.paint_for_paper(canvas);
    }

    pub fn repaint(&self) {
        self.game.repaint();
    }

    pub fn focus(&self) {
        self.game.focus(Focus::Screen);
    }

    pub fn state(&self) -> JsValue {
        self.game.state()
    }

    /// Keys and values, in turn, of what the browser refused to store.
    pub fn unsaved(&self) -> Vec<String> {
        self.game.unsaved().into_iter().flat_map(|entry| [entry.key, entry.text]).collect()
    }
}
