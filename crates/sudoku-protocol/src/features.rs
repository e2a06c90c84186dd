//! The menus and helps that a site can leave out with the element's `without` attribute.

use serde::{Deserialize, Serialize};

use crate::{Control, Request};

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Features(u16);

impl Features {
    pub const NONE: Self = Self(0);
    pub const HINTS: Self = Self(1);
    pub const CHECK: Self = Self(1 << 1);
    pub const AUTO_NOTES: Self = Self(1 << 2);
    pub const SOLVER: Self = Self(1 << 3);
    pub const TOOLS: Self = Self(1 << 4);
    pub const LEARN: Self = Self(1 << 5);
    pub const NEW_GAME: Self = Self(1 << 6);
    pub const SHARE: Self = Self(1 << 7);
    pub const PRINT: Self = Self(1 << 8);
    pub const MENU: Self = Self(1 << 9);

    /// Lessons end in a game of their own.
    pub const LESSONS: Self = Self::LEARN.and(Self::NEW_GAME);

    /// In the order of their bits.
    const IDS: &str = "hints check auto-notes solver tools learn new-game share print menu";

    pub fn from_id(id: &str) -> Option<Self> {
        Self::IDS.split(' ').position(|known| known.eq_ignore_ascii_case(id)).map(|index| Self(1 << index))
    }

    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// What `control` is part of.
    pub const fn of_control(control: Control) -> Self {
        match control {
            Control::Hint => Self::HINTS,
            Control::Check => Self::CHECK,
            Control::AutoNotes | Control::FillNotes | Control::LoneNotes => Self::AUTO_NOTES,
            _ => Self::NONE,
        }
    }

    /// What `request` is part of, when a player makes it. Only the worker can tell for a route.
    pub const fn of_request(request: &Request) -> Self {
        match request {
            Request::Generate { .. } | Request::NewGame => Self::NEW_GAME,
            Request::Import | Request::Scan(_) => Self::SOLVER,
            Request::Tools => Self::TOOLS,
            Request::Menu => Self::MENU,
            _ => Self::NONE,
        }
    }
}
