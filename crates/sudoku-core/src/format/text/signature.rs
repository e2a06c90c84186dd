//! Names the kinds of file that people mistake for puzzle text.

use crate::words::{Message, catalogue};

const LONGEST_SIGNATURE: usize = 5;

/// The first bytes of the input.
#[derive(Debug, Default)]
pub struct Signature(Vec<u8>);

impl Signature {
    /// Takes the next `bytes`, and says what the input is if it starts as another kind of file does.
    pub fn other_file(&mut self, bytes: &[u8]) -> Option<Message> {
        self.0.extend(bytes.iter().take(LONGEST_SIGNATURE - self.0.len()));
        let starts_with = |signature: &[u8]| self.0.starts_with(signature);
        if starts_with(b"\x89PNG") || starts_with(b"\xff\xd8\xff") || starts_with(b"GIF8") {
            Some(catalogue::IMPORT_PICTURE)
        } else if starts_with(b"%PDF") {
            Some(catalogue::IMPORT_PDF)
        } else if starts_with(b"PK\x03\x04") {
            Some(catalogue::IMPORT_ZIP)
        } else if starts_with(b"\x1f\x8b") {
            Some(catalogue::IMPORT_GZIP)
        } else if starts_with(b"{\\rtf") {
            Some(catalogue::IMPORT_RICH_TEXT)
        } else {
            None
        }
    }
}
