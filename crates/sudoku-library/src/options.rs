//! Checks the options that `generate` and `daily` share.

use sudoku_core::rules::Variant;
use sudoku_core::{Level, Shape};
use wasm_bindgen::JsError;

const CLASSIC: &str = "classic";

pub struct Wanted {
    pub level: Level,
    pub shape: Shape,
    pub variant: Option<Variant>,
}

impl Wanted {
    pub fn read(level: &str, size: &str, variant: &str) -> Result<Self, JsError> {
        let levels = || Level::ALL.iter().map(|level| level.id());
        let variants = || [CLASSIC].into_iter().chain(Variant::ALL.iter().map(|variant| variant.id()));
        let side = size.parse().map_err(|_| JsError::new("size: expected a whole number from 1 to 64"))?;
        Ok(Self {
            level: Level::from_id(level).ok_or_else(|| not_one_of("level", level, levels()))?,
            shape: Shape::new(side).map_err(|error| JsError::new(&format!("size: {error}")))?,
            variant: match variant {
                CLASSIC => None,
                id => Some(Variant::from_id(id).ok_or_else(|| not_one_of("variant", id, variants()))?),
            },
        })
    }
}

fn not_one_of(option: &str, given: &str, ids: impl Iterator<Item = &'static str>) -> JsError {
    JsError::new(&format!("{option}: “{given:.40}” is not one of {}", Vec::from_iter(ids).join(", ")))
}
