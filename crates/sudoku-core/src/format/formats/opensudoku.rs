//! OpenSudoku's XML: collections, and saved games with entries and notes.
//!
//! A file that is not well formed is left to [`html`], which still finds the games in it.

use roxmltree::{Node, ParsingOptions};

use super::{DocumentFormat, Pieces, html};
use crate::format::cells::{self, Mark, parse_number, split};
use crate::format::records::{Document, Piece};
use crate::format::text::to_plain;
use crate::format::{ReadError, Record};
use crate::words::catalogue;
use crate::{DigitSet, Shape};

pub const FORMAT: DocumentFormat = DocumentFormat { read, ..html::FORMAT };

const SHAPE: Shape = Shape::CLASSIC;

/// The most nodes, and the most attributes, in a tree. The largest collection of games has fewer.
const LARGEST_TREE: u32 = 400_000;
/// The parser compares each attribute of a tag with every other.
const MOST_ATTRIBUTES_IN_A_TAG: usize = 32;

fn read(document: &Document, take: &mut Pieces) -> Option<()> {
    let text = &document.text;
    if !text.contains("<opensudoku") || !is_cheap_to_parse(text) {
        return None;
    }
    let options = ParsingOptions { nodes_limit: LARGEST_TREE, ..ParsingOptions::default() };
    let tree = roxmltree::Document::parse_with_options(text, options).ok()?;
    let root = Some(tree.root_element()).filter(|root| root.has_tag_name("opensudoku"))?;

    let mut collection = None;
    let mut line = document.first_line;
    let mut counted_to = 0;
    for element in root.descendants().filter(Node::is_element) {
        match element.tag_name().name().to_ascii_lowercase().as_str() {
            "name" => collection = element.text(),
            "folder" => collection = element.attribute("name"),
            "game" => {
                line += text[counted_to..element.range().start].matches('\n').count();
                counted_to = element.range().start;
                take(Piece::Record(game(element.attribute("data").unwrap_or_default(), collection, line)));
            }
            _ => {}
        }
    }
    Some(())
}

/// Whether a tree of `text` takes little time and memory. The format has no namespaces, which each element would copy.
fn is_cheap_to_parse(text: &str) -> bool {
    let attributes = |text: &str| text.matches('=').count();
    attributes(text) <= LARGEST_TREE as usize
        && text.split('<').all(|tag| attributes(tag) <= MOST_ATTRIBUTES_IN_A_TAG)
        && !text.contains("xmlns")
}

/// The puzzle in a game's `data`: either 81 digits, or a version and then `value|notes|editable|` for each cell.
pub fn game(data: &str, collection: Option<&str>, line: usize) -> Record {
    let data = to_plain(data);
    let (marks, notes) = match data.trim_ascii().strip_prefix("version:") {
        Some(saved) => {
            saved_cells(saved.trim_ascii()).ok_or_else(|| ReadError::at(line, catalogue::IMPORT_OPENSUDOKU_DAMAGED))?
        }
        None => (split::by_char(&data), Vec::new()),
    };
    let miscount = |found, expected| catalogue::ImportOpensudokuCellCount { found, expected };
    cells::check_count(marks.len(), SHAPE, line, miscount)?;
    let mut puzzle = cells::check(&marks, SHAPE, line)?;
    puzzle.set_notes(notes, false);
    if let Some(name) = collection {
        puzzle.suggest_title(name);
    }
    Ok(puzzle)
}

fn saved_cells(saved: &str) -> Option<(Vec<Mark>, Vec<DigitSet>)> {
    let (version, cells) = saved.split_once(' ')?;
    let fields: Vec<&str> = cells.trim_ascii().trim_end_matches('|').split('|').collect();
    let cell = |fields: &[&str]| {
        let &[value, notes, editable] = fields else { return None };
        let mark = match (u8::try_from(parse_number(value)?).ok()?, editable) {
            (value @ 1.., "1") => Mark::Entry(value),
            (value, "0" | "1") => Mark::Number(value.into()),
            _ => return None,
        };
        // The first version lists the digits, and later ones give a bit set.
        let notes = match version {
            "1" => notes.split(',').filter_map(|digit| SHAPE.digit(parse_number(digit)?)).collect(),
            _ => parse_number(notes).map_or(DigitSet::EMPTY, |bits| DigitSet::from_bits(bits as u64)),
        };
        Some((mark, notes))
    };
    fields.chunks(3).map(cell).collect()
}
