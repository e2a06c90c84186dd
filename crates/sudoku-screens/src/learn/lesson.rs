use sudoku_core::logic::Technique;
use sudoku_protocol::words::{self, Message};

/// The words of a technique's lesson: the catalogue's message `lesson-ID`.
pub struct Lesson {
    /// The pattern in one sentence.
    pub gist: Message,
    /// Why it works.
    pub idea: Message,
    /// How to find one.
    pub finding: Message,
}

impl Lesson {
    pub fn of(technique: Technique) -> Self {
        let part = |name| words::find(&format!("lesson-{}.{name}", technique.id())).unwrap_or(words::LEARN_NO_LESSON);
        Self { gist: part("gist"), idea: part("idea"), finding: part("finding") }
    }
}
