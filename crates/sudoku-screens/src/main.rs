//! The worker's wasm module.

#[cfg(target_arch = "wasm32")]
pub mod exports;

// Smaller and quicker than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}
