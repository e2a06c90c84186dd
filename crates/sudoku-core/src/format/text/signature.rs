//! Names the kinds of file that people mistake for puzzle text.

use crate::format::ReadError;
use crate::words::catalogue;

const LONGEST_SIGNATURE: usize = 5;

impl ReadError {
    /// The refusal of input that begins with `start`, if that is how a picture, a PDF, an archive or rich text does.
    pub fn other_kind_of_file(start: &[u8]) -> Option<Self> {
        Some(Self::whole(match start {
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
                catalogue::IMPORT_PICTURE
            }
            [b'%', b'P', b'D', b'F', ..] => catalogue::IMPORT_PDF,
            [b'P', b'K', 3, 4, ..] => catalogue::IMPORT_ZIP,
            [0x1f, 0x8b, ..] => catalogue::IMPORT_GZIP,
            [b'{', b'\\', b'r', b't', b'f', ..] => catalogue::IMPORT_RICH_TEXT,
            _ => return None,
        }))
    }
}

/// The first bytes of input that arrives in pieces.
#[derive(Debug, Default)]
pub struct Signature(Vec<u8>);

impl Signature {
    /// Takes the next `bytes`, and refuses the input if it starts as another kind of file does.
    pub fn refusal(&mut self, bytes: &[u8]) -> Option<ReadError> {
        self.0.extend(bytes.iter().take(LONGEST_SIGNATURE - self.0.len()));
        ReadError::other_kind_of_file(&self.0)
    }
}
