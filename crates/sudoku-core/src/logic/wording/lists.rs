//! Lists: of the things that a hint names, and of its sentences.

use crate::words::{Message, catalogue};
use crate::{Candidate, Cell, DigitSet};

/// Whether a list means all of its items, or any one of them.
#[derive(Clone, Copy)]
pub(super) enum Join {
    And,
    Or,
}

impl Join {
    /// "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = Message>) -> Message {
        let separator = match self {
            Self::And => catalogue::STEP_AND_SEPARATOR,
            Self::Or => catalogue::STEP_OR_SEPARATOR,
        };
        self.list_with(separator, items)
    }

    /// The same, with `separator` in place of the commas.
    pub fn list_with(self, separator: Message, items: impl IntoIterator<Item = Message>) -> Message {
        let mut items: Vec<Message> = items.into_iter().collect();
        let last = if items.len() > 1 { items.pop() } else { None };
        let others = Message::list(separator, items);
        match (last, self) {
            (None, _) => others,
            (Some(last), Self::And) => catalogue::StepAnd { others, last }.into(),
            (Some(last), Self::Or) => catalogue::StepOr { others, last }.into(),
        }
    }
}

/// Whole sentences, one after another.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = Message>) -> Message {
    Message::list(catalogue::BETWEEN_SENTENCES, sentences)
}

/// The cells of `candidates`, each once.
pub(super) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for candidate in candidates {
        if !cells.contains(&candidate.cell) {
            cells.push(candidate.cell);
        }
    }
    cells
}

pub(super) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}
