use js_sys::{Array, Object, Reflect};
use sudoku_core::rules::Rules;
use sudoku_protocol::JobId;
use wasm_bindgen::prelude::*;

use super::language::BrowserLanguage;
use crate::app::{App, Now, Ticket};

#[wasm_bindgen]
extern "C" {
    /// What `www/shell.js` does for one element.
    pub type Shell;

    #[wasm_bindgen(method)]
    pub fn attribute(this: &Shell, name: &str) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn language(this: &Shell) -> BrowserLanguage;
    #[wasm_bindgen(method, js_name = useLanguage)]
    pub fn use_language(this: &Shell, code: &str);
    #[wasm_bindgen(method)]
    pub fn send(this: &Shell, job: JobId, bytes: &[u8], to_scanner: bool);
    #[wasm_bindgen(method, js_name = handOver)]
    pub fn hand_over(this: &Shell, job: JobId, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = stopWorker)]
    pub fn stop_worker(this: &Shell);
    #[wasm_bindgen(method, js_name = wakeIn)]
    pub fn wake_in(this: &Shell, ms: Option<u32>);
    #[wasm_bindgen(method)]
    pub fn emit(this: &Shell, name: &str, message: Option<&str>);
    #[wasm_bindgen(method)]
    pub fn settle(this: &Shell, ticket: Ticket, error: Option<&str>);
    #[wasm_bindgen(method)]
    pub fn cue(this: &Shell, kind: &str, cells: Vec<usize>);
    #[wasm_bindgen(method)]
    pub fn frame(this: &Shell) -> String;
    #[wasm_bindgen(method, js_name = screensOpen)]
    pub fn screens_open(this: &Shell, count: usize);
    #[wasm_bindgen(method, js_name = clearLink)]
    pub fn clear_link(this: &Shell);
    #[wasm_bindgen(method, js_name = pickFile)]
    pub fn pick_file(this: &Shell, source: u8);
    /// Calls the function of `www/services.js` with this name.
    #[wasm_bindgen(method)]
    pub fn serve(this: &Shell, name: &str, first: &str, second: &str);
    #[wasm_bindgen(method)]
    pub fn print(this: &Shell, pages: &web_sys::Element);
}

/// The element's `state` property.
pub fn state(app: &App, now: Now) -> JsValue {
    let Some(playing) = app.screens.game() else { return JsValue::NULL };
    let list = |grid: &sudoku_core::Grid| grid.values().map(JsValue::from).collect::<Array>().into();
    let game = &playing.play.save.game;
    let ids = |rules: &Rules| rules.ids().iter().map(|rule| JsValue::from(rule.id())).collect();
    let rules = game.givens().rules().map_or_else(Array::new, ids);
    let state = Object::new();
    for (name, value) in [
        ("size", JsValue::from(game.shape().side() as u32)),
        ("givens", list(game.givens())),
        ("values", list(game.values())),
        ("rules", rules.into()),
        ("solved", playing.is_won().into()),
        ("elapsedMs", (app.elapsed_ms(now) as f64).into()),
    ] {
        _ = Reflect::set(&state, &name.into(), &value);
    }
    state.into()
}
