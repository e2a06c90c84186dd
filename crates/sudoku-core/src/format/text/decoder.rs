//! Bytes become text: UTF-8, or UTF-16 after a byte-order mark. What is neither becomes U+FFFD.

use std::fmt;

pub struct Decoder {
    decoder: encoding_rs::Decoder,
    text: String,
}

impl Decoder {
    /// The text that `bytes` complete.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> &str {
        self.text.clear();
        // With room for the worst case, one call takes all of `bytes`.
        self.text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk is small"));
        _ = self.decoder.decode_to_string(bytes, &mut self.text, is_last);
        &self.text
    }
}

impl Default for Decoder {
    fn default() -> Self {
        Self { decoder: encoding_rs::UTF_8.new_decoder(), text: String::new() }
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("encoding", self.decoder.encoding()).finish_non_exhaustive()
    }
}
