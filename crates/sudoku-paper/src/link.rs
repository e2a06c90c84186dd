//! A worksheet in a link. `docs/formats.md` has the format.

use sudoku_core::Level;
use sudoku_core::game::{DecodeError, Game};
use sudoku_core::words::{Message, catalogue as words};

use crate::{LONGEST_TITLE, MOST_PUZZLES, Options, PerPage, Puzzle, Worksheet};

const START: &str = "#w=";
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    /// It was cut short or changed.
    Damaged,
    LaterVersion,
}

impl LinkError {
    pub const fn message(self) -> Message {
        match self {
            Self::Damaged => words::WORKSHEET_LINK_DAMAGED,
            Self::LaterVersion => words::WORKSHEET_LINK_LATER,
        }
    }
}

impl Worksheet {
    /// Whether `text` holds a worksheet's link, or is the fragment of one.
    pub fn is_link(text: &str) -> bool {
        split(text).is_some()
    }

    /// A link to the game at `site`. Of each puzzle it holds the position and the level.
    pub fn to_link(&self, site: &str) -> String {
        let options = &self.options;
        let mut fields = form_urlencoded::Serializer::new(String::new());
        fields.extend_pairs(options.title.iter().map(|title| ("title", title)));
        fields.append_pair("per-page", options.per_page.id());
        let switches = [
            ("name-lines", options.has_name_lines),
            ("large-print", options.is_large_print),
            ("answers", options.has_answers),
            ("codes", options.site.is_some()),
        ];
        fields.extend_keys_only::<_, &str>(switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| name));
        for puzzle in &self.puzzles {
            let level = puzzle.level.map_or("", Level::id);
            fields.append_pair("puzzle", &format!("{level}.{}", puzzle.game.position().to_text()));
        }
        fields.append_pair("end", &self.puzzles.len().to_string());
        format!("{site}{START}{VERSION}&{}", fields.finish())
    }

    /// Reads the link in `text`. Its codes lead to the link's own site, or else to `usual_site`. No puzzle has its solution.
    pub fn from_link(text: &str, usual_site: Option<&str>) -> Result<Self, LinkError> {
        let (site, fragment) = split(text).ok_or(LinkError::Damaged)?;
        // Mail programs break long lines.
        let fragment: String = fragment.split_whitespace().collect();
        let (version, fields) = fragment.split_once('&').ok_or(LinkError::Damaged)?;
        if version != VERSION {
            return Err(LinkError::LaterVersion);
        }
        let (mut options, mut puzzles) = (Options::default(), Vec::new());
        for (name, value) in form_urlencoded::parse(fields.as_bytes()) {
            match &*name {
                "title" => options.title = Some(value.chars().take(LONGEST_TITLE).collect()),
                "per-page" => options.per_page = PerPage::from_id(&value).ok_or(LinkError::Damaged)?,
                "name-lines" => options.has_name_lines = true,
                "large-print" => options.is_large_print = true,
                "answers" => options.has_answers = true,
                "codes" => options.site = site.or(usual_site).map(Into::into),
                "puzzle" if puzzles.len() == MOST_PUZZLES => break,
                "puzzle" => puzzles.push(read_puzzle(&value)?),
                "end" => {
                    let count = value.split(|symbol: char| !symbol.is_ascii_digit()).next();
                    let is_whole = !puzzles.is_empty() && count == Some(&puzzles.len().to_string());
                    return is_whole.then_some(Self { options, puzzles }).ok_or(LinkError::Damaged);
                }
                _ => {}
            }
        }
        Err(LinkError::Damaged)
    }
}

/// The address before the fragment, if there is one, and what follows the fragment's key.
fn split(text: &str) -> Option<(Option<&str>, &str)> {
    let (before, fragment) = text.split_once(START).or_else(|| Some(("", text.strip_prefix(&START[1..])?)))?;
    let site = before.rfind("https://").or_else(|| before.rfind("http://")).map(|start| &before[start..]);
    // A comment in a file of puzzles may start the same way.
    fragment.split_once('&').is_some_and(|(version, _)| version.parse::<u8>().is_ok()).then_some((site, fragment))
}

fn read_puzzle(text: &str) -> Result<Puzzle, LinkError> {
    let (level, game) = text.split_once('.').ok_or(LinkError::Damaged)?;
    match Game::from_text(game) {
        Ok(game) => Ok(Puzzle::new(game, Level::from_id(level))),
        Err(DecodeError::LaterVersion) => Err(LinkError::LaterVersion),
        Err(_) => Err(LinkError::Damaged),
    }
}
