//! What is to be printed.

use sudoku_core::game::Game;
use sudoku_core::words::Message;
use sudoku_core::{Grid, Level, Symbols};
use sudoku_draw::Picture;

/// In characters.
pub const LONGEST_TITLE: usize = 80;
pub const MOST_PUZZLES: usize = 1_000;

#[derive(Clone)]
pub struct Worksheet {
    pub options: Options,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub title: Option<String>,
    pub per_page: PerPage,
    /// For a pupil's name and the date.
    pub has_name_lines: bool,
    pub is_large_print: bool,
    pub has_answers: bool,
    /// The address of the game, if each puzzle is to have a QR code that opens it there.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum PerPage {
    #[default]
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub const fn id(self) -> &'static str {
        ["1", "2", "4", "6"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|per_page| per_page.id() == id)
    }

    pub const fn count(self) -> usize {
        [1, 2, 4, 6][self as usize]
    }
}

#[derive(Clone)]
pub struct Puzzle {
    /// It is drawn as it stands, with any digits and notes.
    pub game: Game,
    pub level: Option<Level>,
    /// What sets it apart, such as its title or its date.
    pub detail: Option<Message>,
    pub symbols: Symbols,
    pub solution: Option<Grid>,
}

impl Puzzle {
    pub const fn new(game: Game, level: Option<Level>) -> Self {
        Self { game, level, detail: None, symbols: Symbols::Numbers, solution: None }
    }

    /// Without the player's colours.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of_game(&self.game, false, self.symbols);
        for shown in &mut picture.cells {
            shown.colour = None;
        }
        picture
    }

    pub fn answer(&self) -> Option<Picture> {
        Some(Picture::of_values(self.game.givens(), self.solution.as_ref()?, self.symbols))
    }
}
