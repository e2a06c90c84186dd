use serde::{Deserialize, Serialize};
use sudoku_core::{Shape, Symbols};

use super::Fields;
use crate::Features;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    /// That of the page.
    Auto,
    Light,
    Dark,
    Sepia,
    Meadow,
    Midnight,
}

impl Theme {
    pub const ALL: [Self; 6] = [Self::Auto, Self::Light, Self::Dark, Self::Sepia, Self::Meadow, Self::Midnight];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Sepia => "sepia",
            Self::Meadow => "meadow",
            Self::Midnight => "midnight",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}

/// Which mistakes show without being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MistakeDisplay {
    Off,
    Clashes,
    Wrong,
}

impl MistakeDisplay {
    pub const ALL: [Self; 3] = [Self::Off, Self::Clashes, Self::Wrong];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Clashes => "clashes",
            Self::Wrong => "wrong",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mistakes| mistakes.id() == id)
    }

    /// What stands in for it on a site that leaves these out. Wrong digits are not shown where they may not be checked.
    #[must_use]
    pub const fn without(self, withheld: Features) -> Self {
        match self {
            Self::Wrong if withheld.meets(Features::CHECK) => Self::Clashes,
            chosen => chosen,
        }
    }
}

/// The player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub mistakes: MistakeDisplay,
    pub highlights: bool,
    pub clock: bool,
    pub tidy_notes: bool,
    pub digit_first: bool,
    pub left_handed: bool,
    pub letters: bool,
    /// Until the player chooses, each game is as it was saved.
    pub auto_notes: Option<bool>,
    /// Whether the pad offers centre notes and colours. `None` until the player chooses, or is found to use them.
    pub all_modes: Option<bool>,
    /// Cells are named as in r5c8, and the board has labels.
    pub coordinates: bool,
    pub sound: bool,
    pub vibration: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self::read(&Fields::default())
    }
}

impl Settings {
    /// The largest side on which values may be letters.
    const LARGEST_WITH_LETTERS: usize = 25;

    /// A missing or unknown value means the default.
    pub fn from_text(text: &str) -> Self {
        Self::read(&Fields::parse(text).unwrap_or_default())
    }

    fn read(fields: &Fields) -> Self {
        let is = |name, value| fields.get(name) == Some(value);
        let chosen = |name| fields.get(name).map(|value| value == "on");
        Self {
            theme: fields.get("theme").and_then(Theme::from_id).unwrap_or(Theme::Auto),
            mistakes: fields.get("mistakes").and_then(MistakeDisplay::from_id).unwrap_or(MistakeDisplay::Clashes),
            highlights: !is("highlights", "off"),
            clock: !is("clock", "off"),
            tidy_notes: !is("tidy-notes", "off"),
            digit_first: is("input", "digit-first"),
            left_handed: is("left-handed", "on"),
            letters: is("letters", "on"),
            auto_notes: chosen("auto-notes"),
            all_modes: chosen("all-modes"),
            coordinates: is("coordinates", "on"),
            sound: is("sound", "on"),
            vibration: !is("vibration", "off"),
        }
    }

    pub fn to_text(&self) -> String {
        let switch = |is_on| if is_on { "on" } else { "off" };
        Fields::default()
            .text("theme", self.theme.id())
            .text("mistakes", self.mistakes.id())
            .text("input", if self.digit_first { "digit-first" } else { "cell-first" })
            .text("highlights", switch(self.highlights))
            .text("clock", switch(self.clock))
            .text("tidy-notes", switch(self.tidy_notes))
            .text("left-handed", switch(self.left_handed))
            .text("letters", switch(self.letters))
            .optional_text("auto-notes", self.auto_notes.map(switch))
            .optional_text("all-modes", self.all_modes.map(switch))
            .optional_text("coordinates", self.coordinates.then_some("on"))
            .optional_text("sound", self.sound.then_some("on"))
            .optional_text("vibration", (!self.vibration).then_some("off"))
            .into_text()
    }

    pub fn symbols(&self, shape: Shape) -> Symbols {
        let has_letters = (10..=Self::LARGEST_WITH_LETTERS).contains(&shape.side());
        if self.letters && has_letters { Symbols::Letters } else { Symbols::Numbers }
    }
}
