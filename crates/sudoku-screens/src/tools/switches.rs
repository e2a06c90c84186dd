//! Which tools are on. They hold for every game.

use serde::{Deserialize, Serialize};
use sudoku_core::Digit;
use sudoku_protocol::store::{Entry, Fields};
use sudoku_protocol::{Change, Command, Features};

use crate::worker::Context;

const KEY: &str = "tools";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Switches {
    pub light: Light,
    pub pairs: bool,
    pub impossible: bool,
    /// Whether the play screen has a shortcut and tiles for the tools.
    pub at_hand: bool,
}

/// The digit whose places are lit.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Light {
    Off,
    /// The one that last stood out on the board.
    Selected,
    Digit(Digit),
}

impl Light {
    pub fn id(self) -> String {
        match self {
            Self::Off => "off".into(),
            Self::Selected => "selected".into(),
            Self::Digit(digit) => digit.get().to_string(),
        }
    }

    pub fn from_id(id: &str) -> Self {
        match id {
            "selected" => Self::Selected,
            _ => id.parse().ok().and_then(Digit::new).map_or(Self::Off, Self::Digit),
        }
    }
}

/// What the first use of any tool stores.
impl Default for Switches {
    fn default() -> Self {
        Self { light: Light::Off, pairs: false, impossible: false, at_hand: true }
    }
}

impl Switches {
    /// `None` if the player has never used a tool, or the site offers none. A missing or unknown value means off.
    pub async fn load(cx: &Context) -> Option<Self> {
        let fields =
            Fields::parse(&cx.stored_text(KEY).await.filter(|_| cx.offers(Features::TOOLS))?).unwrap_or_default();
        let is_on = |name| fields.get(name) == Some("on");
        let light = match Light::from_id(fields.get("light").unwrap_or_default()) {
            // It was chosen on a larger board.
            Light::Digit(digit) if !cx.game().ok()?.game.shape().digits().contains(digit) => Light::Selected,
            light => light,
        };
        Some(Self { light, pairs: is_on("pairs"), impossible: is_on("impossible"), at_hand: is_on("at-hand") })
    }

    pub fn store(self) -> Command {
        let switch = |is_on| if is_on { "on" } else { "off" };
        let fields = Fields::default()
            .text("light", &self.light.id())
            .text("pairs", switch(self.pairs))
            .text("impossible", switch(self.impossible))
            .text("at-hand", switch(self.at_hand));
        Command::Store(vec![Change::Set(Entry::new(KEY, &fields.into_text()))])
    }
}
