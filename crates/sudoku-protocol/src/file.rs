use serde::{Deserialize, Serialize};
use sudoku_core::format::MAX_BYTES;

/// What was pasted, dropped or picked. The browser decodes it, so that the worker downloads no tables of encodings.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct File {
    pub text: String,
    /// The first few bytes, which tell a picture or an archive from text.
    #[serde(with = "serde_bytes")]
    pub start: Vec<u8>,
    /// In bytes, before decoding.
    pub size: usize,
}

impl File {
    /// Whether it is past the limit, in which case `text` may be only its beginning.
    pub fn is_too_large(&self) -> bool {
        self.size.max(self.text.len()) > MAX_BYTES
    }
}

impl From<String> for File {
    fn from(text: String) -> Self {
        Self { start: text.bytes().take(8).collect(), size: text.len(), text }
    }
}
