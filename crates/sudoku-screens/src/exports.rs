//! What `www/worker.js` calls.

use sudoku_screens::Worker;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// One element's worker.
#[wasm_bindgen]
pub struct WorkerHandle(Worker);

#[wasm_bindgen]
impl WorkerHandle {
    /// Long jobs are done in slices of about `slice_ms`.
    #[wasm_bindgen(constructor)]
    pub fn new(slice_ms: u32) -> Self {
        console_error_panic_hook::set_once();
        let seed = getrandom::u64().unwrap_or_else(|_| now().to_bits());
        Self(Worker::new(seed, slice_ms.into(), || now() as u64))
    }

    pub fn answer(&mut self, message: &[u8]) -> Vec<u8> {
        self.0.answer(message)
    }
}
