//! Checking what a site asks for in the element's attributes and methods.

use sudoku_core::rules::Variant;
use sudoku_core::{Level, Shape};
use sudoku_protocol::store::{Theme, fingerprint};
use sudoku_protocol::words::{self, excerpt};
use sudoku_protocol::{Failure, Features, PuzzleKind, SiteDaily, playable_shape};

/// The attributes that choose a puzzle and what the game offers, as they were written.
#[derive(Clone, Default, PartialEq)]
pub struct Attributes {
    pub puzzle: Option<String>,
    pub level: Option<String>,
    pub size: Option<String>,
    pub variant: Option<String>,
    pub seed: Option<String>,
    pub daily: bool,
    pub date: Option<String>,
    pub without: Option<String>,
}

/// The puzzle that the attributes ask for.
pub(super) enum Wanted {
    /// The first in this text.
    Text(String),
    Daily(SiteDaily),
    Seeded {
        level: Level,
        shape: Shape,
        variant: Option<Variant>,
        seed: String,
    },
    Any {
        level: Level,
        shape: Shape,
        kind: PuzzleKind,
    },
}

impl Attributes {
    pub(super) fn wanted(&self) -> Result<Wanted, Failure> {
        if let Some(text) = self.puzzle.as_ref().filter(|text| !text.trim().is_empty()) {
            return Ok(Wanted::Text(text.clone()));
        }
        let level = read_level(self.level.as_deref())?.unwrap_or(Level::Easy);
        let shape = read_shape(self.size.as_deref())?.unwrap_or(Shape::CLASSIC);
        let kind = read_kind(self.variant.as_deref())?.unwrap_or_default();
        let variant = kind.variant();
        Ok(match self.seed.clone() {
            series if self.daily => Wanted::Daily(SiteDaily { level, shape, variant, series }),
            Some(seed) => Wanted::Seeded { level, shape, variant, seed },
            None => Wanted::Any { level, shape, kind },
        })
    }

    pub(super) fn site_daily(&self) -> Option<SiteDaily> {
        if let Ok(Wanted::Daily(daily)) = self.wanted() { Some(daily) } else { None }
    }

    /// What `without` names, and its first word that names nothing.
    pub(super) fn withheld(&self) -> (Features, Option<&str>) {
        let words = self.without.as_deref().unwrap_or_default().split(|symbol| symbol <= ' ' || symbol == ',');
        words.filter(|word| !word.is_empty()).fold((Features::NONE, None), |(all, unknown), word| {
            match Features::from_id(word) {
                Some(feature) => (all.and(feature), unknown),
                None => (all, unknown.or(Some(word))),
            }
        })
    }

    /// Changes when the attributes do, and each midnight if they ask for today's puzzle. It is stored.
    pub(super) fn fingerprint(&self, today: i32) -> u64 {
        let day = self.daily.then(|| self.date.clone().unwrap_or_else(|| today.to_string()));
        let parts = [&self.puzzle, &self.level, &self.size, &self.seed, &day, &self.variant];
        let lines = parts.map(|part| part.as_deref().unwrap_or_default());
        // Without a variant it must stay what it was before there were any.
        fingerprint(&lines[..lines.len() - usize::from(self.variant.is_none())].join("\n"))
    }
}

pub(super) fn read_level(level: Option<&str>) -> Result<Option<Level>, Failure> {
    let read = |id| Level::from_id(id).ok_or_else(|| Failure::refused(words::NotALevel { text: excerpt(id) }));
    unless_blank(level).map(read).transpose()
}

pub(super) fn read_shape(size: Option<&str>) -> Result<Option<Shape>, Failure> {
    let read = |side| playable_shape(side).ok_or_else(|| Failure::refused(words::NotASize { text: excerpt(side) }));
    unless_blank(size).map(read).transpose()
}

pub(super) fn read_kind(variant: Option<&str>) -> Result<Option<PuzzleKind>, Failure> {
    let read = |id: &str| match Variant::from_id(id) {
        Some(variant) => Ok(PuzzleKind::Variant(variant)),
        None if id.eq_ignore_ascii_case("classic") => Ok(PuzzleKind::Classic),
        None => Err(Failure::refused(words::NotAVariant { text: excerpt(id) })),
    };
    unless_blank(variant).map(read).transpose()
}

pub(super) fn check_theme(id: &str) -> Result<Theme, Failure> {
    // The other themes are for a player to choose. A site has the custom properties.
    let theme = Theme::from_id(id).filter(|theme| matches!(theme, Theme::Auto | Theme::Light | Theme::Dark));
    theme.ok_or_else(|| Failure::refused(words::NotATheme { text: excerpt(id) }))
}

fn unless_blank(text: Option<&str>) -> Option<&str> {
    text.map(str::trim).filter(|text| !text.is_empty())
}
