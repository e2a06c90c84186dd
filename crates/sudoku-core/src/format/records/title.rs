//! Picks a puzzle's title from the text above it.

use crate::format::text::unquote;

/// The title for the next puzzle: the first line of the last paragraph before it.
#[derive(Debug, Default)]
pub struct Title {
    text: Option<String>,
    /// Whether it is from the paragraph that is still going on.
    is_fresh: bool,
}

impl Title {
    #[inline]
    pub fn is_none(&self) -> bool {
        self.text.is_none()
    }

    /// Whether there is a title with no blank line after it.
    pub fn is_directly_above(&self) -> bool {
        self.is_fresh && self.text.is_some()
    }

    pub fn take(&mut self) -> Option<String> {
        self.text.take()
    }

    pub fn end_paragraph(&mut self) {
        self.is_fresh = false;
    }

    /// Considers a line of text.
    pub fn offer_text(&mut self, text: &str) {
        let is_column_names = text.contains([',', '\t', ';']) && !text.contains(", ");
        let is_code_fence = text.starts_with(['`', '[']);
        if !is_column_names && !is_code_fence {
            self.offer(text);
        }
    }

    /// Considers a line that is all comment.
    pub fn offer_comment(&mut self, raw: &str) {
        let text = unquote(raw).trim_start_matches(['#', '/', ' ']);
        // SadMan's tags: #D is the description, and the others are the author, the date and so on.
        match text.as_bytes() {
            [b'D', b' ', ..] if raw.contains("#D") => self.set(&text[2..]),
            [b'A'..=b'Z', b' ', ..] if !raw.contains("# ") => {}
            _ => self.offer(text),
        }
    }

    fn offer(&mut self, text: &str) {
        if !self.is_directly_above() && text.contains(char::is_alphanumeric) {
            self.set(text);
        }
    }

    fn set(&mut self, text: &str) {
        *self = Self { text: Some(text.into()), is_fresh: true };
    }
}
