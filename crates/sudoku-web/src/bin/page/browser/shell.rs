use js_sys::{Array, Object, Reflect};
use sudoku_web::app::{App, Now};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What `www/shell.js` does for one element.
    pub type Shell;

    #[wasm_bindgen(method)]
    pub fn send(this: &Shell, id: u32, job: &[u8]);
    #[wasm_bindgen(method, js_name = stopEngine)]
    pub fn stop_engine(this: &Shell);
    #[wasm_bindgen(method, js_name = wakeIn)]
    pub fn wake_in(this: &Shell, ms: Option<u32>);
    #[wasm_bindgen(method)]
    pub fn emit(this: &Shell, name: &str, message: Option<&str>);
    #[wasm_bindgen(method)]
    pub fn settle(this: &Shell, ticket: u32, error: Option<&str>);
    #[wasm_bindgen(method, js_name = clearLink)]
    pub fn clear_link(this: &Shell);
    #[wasm_bindgen(method, js_name = pickFile)]
    pub fn pick_file(this: &Shell);
    /// Calls the function of `www/services.js` with this name.
    #[wasm_bindgen(method)]
    pub fn serve(this: &Shell, name: &str, first: &JsValue, second: &str);
}

/// The element's `state` property.
pub fn state(app: &App, now: Now) -> JsValue {
    let Some(play) = &app.game else { return JsValue::NULL };
    let list = |grid: &sudoku_core::Grid| grid.values().map(JsValue::from).collect::<Array>().into();
    let game = &play.save.game;
    let state = Object::new();
    for (name, value) in [
        ("size", JsValue::from(game.shape().side() as u32)),
        ("givens", list(game.givens())),
        ("values", list(game.values())),
        ("solved", play.solved.into()),
        ("elapsedMs", (app.elapsed_ms(now) as f64).into()),
    ] {
        _ = Reflect::set(&state, &name.into(), &value);
    }
    state.into()
}
