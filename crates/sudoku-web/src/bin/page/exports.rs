use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use sudoku_web::app::Action;
use sudoku_web::protocol::{Asked, Command, Link, decode};

use crate::browser::{Running, Shell, listen};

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
    game: Rc<Running>,
    _listeners: Vec<EventListener>,
}

#[wasm_bindgen]
impl Handle {
    /// `unsaved` is what [`Handle::unsaved`] last returned for this element.
    pub fn mount(root: JsValue, shell: Shell, storage_key: &str, site: String, unsaved: &Array) -> Option<Handle> {
        let text = |index| unsaved.get(index).as_string().unwrap_or_default();
        let unsaved = (0..unsaved.length() / 2).map(|pair| (text(2 * pair), text(2 * pair + 1))).collect();
        let game = Rc::new(Running::new(root.into(), shell, storage_key, site, unsaved)?);
        Some(Self { _listeners: listen(&game)?, game })
    }

    pub fn ask(&self, puzzle: String, level: String, size: String, seed: String, daily: bool, link: Option<String>) {
        self.game.dispatch(Action::Ask(Asked { puzzle, level, size, seed, daily }, link));
    }

    pub fn generate(&self, ticket: u32, level: String, size: String) {
        self.game.dispatch(Action::Call { ticket, link: Link::Generate { level, size }, file: Vec::new() });
    }

    pub fn load(&self, ticket: u32, text: String) {
        self.game.dispatch(Action::Call { ticket, link: Link::Load, file: text.into_bytes() });
    }

    pub fn file(&self, bytes: Vec<u8>, picked: bool) {
        self.game.dispatch(Action::File { bytes, picked });
    }

    /// No bytes means that the engine failed.
    pub fn reply(&self, id: u32, bytes: &[u8]) {
        self.game.dispatch(Action::Reply(id, decode(bytes)));
    }

    pub fn resize(&self, pixels: i32, ratio: f32) {
        self.game.dispatch(Action::Resize(pixels, ratio));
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

    pub fn notice(&self, text: String) {
        self.game.dispatch(Action::Press(vec![Command::Notice(text)], Vec::new()));
    }

    pub fn print(&self) {
        self.game.dispatch(Action::Press(vec![Link::PrintPuzzle.into()], Vec::new()));
    }

    pub fn repaint(&self) {
        self.game.repaint();
    }

    pub fn focus(&self) {
        self.game.focus(false);
    }

    pub fn state(&self) -> JsValue {
        self.game.state()
    }

    /// Keys and values, in turn, of what the browser refused to store.
    pub fn unsaved(&self) -> Array {
        self.game.unsaved().iter().flat_map(|(key, value)| [key, value]).map(JsValue::from).collect()
    }
}
