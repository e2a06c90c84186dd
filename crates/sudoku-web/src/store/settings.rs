use sudoku_core::{Shape, Symbols};

use super::Fields;

/// Which mistakes show without being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistakes {
    Off,
    Clashes,
    Wrong,
}

/// The player's choices. A missing or unknown value means the default.
#[derive(Clone, PartialEq)]
pub struct Settings {
    /// `light`, `dark`, or empty to follow the page.
    pub theme: &'static str,
    pub mistakes: Mistakes,
    pub highlights: bool,
    pub clock: bool,
    pub tidy_notes: bool,
    pub digit_first: bool,
    pub left_handed: bool,
    pub letters: bool,
}

impl Settings {
    /// The largest side on which values may be letters.
    pub const LARGEST_WITH_LETTERS: usize = 25;

    pub fn from_text(text: &str) -> Self {
        let fields = Fields::parse(text).unwrap_or_default();
        Self {
            theme: ["light", "dark"].into_iter().find(|&theme| theme == fields.get("theme")).unwrap_or_default(),
            mistakes: match fields.get("mistakes") {
                "off" => Mistakes::Off,
                "wrong" => Mistakes::Wrong,
                _ => Mistakes::Clashes,
            },
            highlights: fields.get("highlights") != "off",
            clock: fields.get("clock") != "off",
            tidy_notes: fields.get("tidy-notes") != "off",
            digit_first: fields.get("input") == "digit-first",
            left_handed: fields.get("left-handed") == "on",
            letters: fields.get("letters") == "on",
        }
    }

    pub fn symbols(&self, shape: Shape) -> Symbols {
        let has_letters = (10..=Self::LARGEST_WITH_LETTERS).contains(&shape.side());
        if self.letters && has_letters { Symbols::Letters } else { Symbols::Numbers }
    }
}
