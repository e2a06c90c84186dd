use sudoku_core::game::{DecodeError, Event, EventKind, Game};
use sudoku_core::{Grid, Level};

use super::Fields;

/// Over 30 years. A longer time is damage, and refusing it keeps every sum of times in range.
pub(super) const LONGEST_MS: u64 = 1 << 40;

/// What is known about a puzzle's solutions.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The engine has not been asked yet.
    Unknown,
    One(Grid),
    Several,
    None,
    /// The engine gave up.
    Undecided,
}

/// Where a puzzle came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Generated,
    /// A link, a file or the solver.
    Imported,
    /// A lesson's position.
    Practice,
    /// `day` counts from 1970. `series` is a site's own seed, or empty.
    Daily {
        day: i32,
        series: String,
    },
}

impl Origin {
    pub(super) fn write(&self, fields: Fields) -> Fields {
        match self {
            Self::Generated => fields,
            Self::Imported => fields.text("origin", "imported"),
            Self::Practice => fields.text("origin", "practice"),
            Self::Daily { day, series } => {
                fields.text("origin", "daily").number("day", day.cast_unsigned().into()).text("series", series)
            }
        }
    }

    pub(super) fn read(fields: &Fields) -> Self {
        match (fields.get("origin"), fields.get_number("day")) {
            ("", _) => Self::Generated,
            ("practice", _) => Self::Practice,
            ("daily", Some(day)) => Self::Daily { day: day as i32, series: fields.get("series").into() },
            _ => Self::Imported,
        }
    }
}

/// A game, and what the app knows about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub game: Game,
    pub level: Option<Level>,
    pub answer: Answer,
    pub origin: Origin,
    /// An imported puzzle's name, or empty.
    pub title: String,
    pub auto_notes: bool,
    pub elapsed_ms: u64,
    /// When it was last played, in milliseconds since 1970.
    pub played_ms: u64,
}

impl Save {
    pub fn new(game: Game, origin: Origin) -> Self {
        let (level, answer, title) = (None, Answer::Unknown, String::new());
        Self { game, level, answer, origin, title, auto_notes: false, elapsed_ms: 0, played_ms: 0 }
    }

    pub const fn solution(&self) -> Option<&Grid> {
        if let Answer::One(solution) = &self.answer { Some(solution) } else { None }
    }

    /// How many events of this kind the game has had.
    pub fn count(&self, kind: EventKind) -> u64 {
        self.game.journal().iter().filter(|event| event.kind() == kind).count() as u64
    }

    pub fn to_text(&self) -> String {
        let answer = match &self.answer {
            Answer::Unknown => String::new(),
            Answer::One(solution) => Game::new(solution.clone()).to_text(),
            Answer::Several => "several".into(),
            Answer::None => "none".into(),
            Answer::Undecided => "undecided".into(),
        };
        (self.origin.write(Fields::default()))
            .text("level", self.level.map_or("", Level::id))
            .text("title", &self.title)
            .text("answer", &answer)
            .number("auto", self.auto_notes.into())
            .number("elapsed", self.elapsed_ms)
            .number("played", self.played_ms)
            .text("game", &self.game.to_text())
            .into_text()
    }

    pub fn from_text(text: &str) -> Result<Self, DecodeError> {
        let fields = Fields::parse(text)?;
        let game = Game::from_text(fields.get("game"))?;
        let elapsed_ms = fields.get_number("elapsed").unwrap_or(0).max(game.journal().last().map_or(0, Event::at_ms));
        if elapsed_ms > LONGEST_MS {
            return Err(DecodeError::Damaged);
        }
        Ok(Self {
            level: Level::from_id(fields.get("level")),
            answer: read_answer(fields.get("answer"), game.givens()),
            origin: Origin::read(&fields),
            title: fields.get("title").into(),
            auto_notes: fields.get("auto") == "1",
            elapsed_ms,
            played_ms: fields.get_number("played").unwrap_or(0),
            game,
        })
    }
}

/// A solution that does not fit the puzzle is forgotten, and the engine finds it again.
fn read_answer(text: &str, givens: &Grid) -> Answer {
    let fits = |grid: &Grid| {
        grid.shape() == givens.shape()
            && grid.is_solved()
            && givens.filled().all(|(cell, digit)| grid[cell] == Some(digit))
    };
    match text {
        "several" => Answer::Several,
        "none" => Answer::None,
        "undecided" => Answer::Undecided,
        _ => match Game::from_text(text) {
            Ok(solved) if fits(solved.givens()) => Answer::One(solved.givens().clone()),
            _ => Answer::Unknown,
        },
    }
}

/// A short name for `text`: its 64-bit FNV-1a hash.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The first part of a game's id: the fingerprint of its opening position, so a link finds its game by key alone.
pub fn id_stem(opening: &Game) -> String {
    fingerprint(&opening.to_link()).to_string() + "-"
}

/// A whole id: the stem of `id`, then when the game began.
pub fn with_start(id: &str, started_ms: u64) -> String {
    [id.split('-').next().unwrap_or_default(), "-", &started_ms.to_string()].concat()
}

/// When the game with this id or key began, in milliseconds since 1970.
pub fn started_ms(id: &str) -> u64 {
    id.split('-').next_back().and_then(|ms| ms.parse().ok()).unwrap_or(0)
}
