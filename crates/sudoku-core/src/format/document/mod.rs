//! Formats whose structure spans lines. Each is held whole, then turned into plain lines or records.

mod arrays;
mod markup;
mod opensudoku;
mod sections;

use super::clean::clean;
use super::{MAX_BYTES, ReadError, Record};
use crate::format::scan::Scan;

const DEEPEST: usize = 100;

/// What a document turns into.
pub enum Piece<'a> {
    /// Text to read as a plain line, and its line in the input.
    Line(&'a str, usize),
    Record(Record),
    /// The lines before this have nothing to do with those after it.
    End,
}

#[derive(Debug)]
enum Kind {
    /// XML or HTML, to the end of the input.
    Markup,
    /// A `.sdk` file with sections, to the end of the input.
    Sections,
    /// JSON or an array in source code, until this many brackets have closed.
    Arrays { depth: usize },
}

#[derive(Debug)]
pub struct Document {
    kind: Kind,
    first_line: usize,
    text: String,
}

impl Document {
    /// An empty document, if `raw` is the first line of one.
    pub fn starting_with(raw: &str, line: usize) -> Option<Self> {
        if !raw.bytes().any(|byte| matches!(byte, b'<' | b'[' | b'{')) {
            return None;
        }
        let text = clean(raw);
        let kind = match text.trimmed() {
            text if text.begins("#") => return None,
            text if sections::starts(text) => Kind::Sections,
            text if markup::starts(text) => Kind::Markup,
            text if arrays::starts(text) => Kind::Arrays { depth: 0 },
            _ => return None,
        };
        Some(Self { kind, first_line: line, text: String::new() })
    }

    /// Adds a line, and returns whether it ends the document.
    pub fn push(&mut self, raw: &str) -> Result<bool, ReadError> {
        if self.text.len() + raw.len() > MAX_BYTES {
            return Err(ReadError::too_large());
        }
        let start = self.text.len();
        match self.kind {
            // In markup, a leading ">" may close a tag.
            Kind::Markup => self.text.push_str(raw),
            _ => self.text.push_str(&clean(raw)),
        }
        self.text.push('\n');
        let Kind::Arrays { depth } = &mut self.kind else { return Ok(false) };
        let (deepest, last) = arrays::depths(&self.text[start..], *depth);
        if deepest > DEEPEST {
            return Err(ReadError::at(self.first_line, "the brackets are nested more than 100 deep"));
        }
        *depth = last;
        Ok(*depth == 0)
    }

    pub fn read(self, take: &mut dyn FnMut(Piece)) {
        match self.kind {
            Kind::Markup => markup::read(&self.text, self.first_line, take),
            Kind::Sections => sections::read(&self.text, self.first_line, take),
            Kind::Arrays { .. } => arrays::read(&self.text, self.first_line, take),
        }
        take(Piece::End);
    }
}
