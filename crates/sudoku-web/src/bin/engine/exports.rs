use sudoku_web::engine::Engine;
use sudoku_web::protocol::{decode, encode};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// One element's engine.
#[wasm_bindgen]
pub struct EngineHandle(Engine);

#[wasm_bindgen]
impl EngineHandle {
    /// Long jobs are done in slices of about `slice_ms`.
    #[wasm_bindgen(constructor)]
    pub fn new(slice_ms: u32) -> Self {
        console_error_panic_hook::set_once();
        let seed = getrandom::u64().unwrap_or_else(|_| now().to_bits());
        Self(Engine::new(seed, slice_ms.into(), || now() as u64))
    }

    /// Answers an encoded job. No bytes means that it was not one.
    pub fn answer(&mut self, job: &[u8]) -> Vec<u8> {
        decode(job).map(|job| encode(&self.0.answer(&job))).unwrap_or_default()
    }
}
