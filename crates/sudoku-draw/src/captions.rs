//! What is said beside a board, on a screen and on paper: its name and its rules.

use sudoku_core::rules::{Rules, Variant};
use sudoku_core::words::{Message, catalogue as words};
use sudoku_core::{Grid, Level, Shape};

/// Such as "9×9".
pub fn size(shape: Shape) -> Message {
    words::Size { side: shape.side() }.into()
}

/// Such as "Easy 9×9".
pub fn puzzle_name(level: Option<Level>, shape: Shape) -> Message {
    words::PuzzleName { level: level.map_or(words::SUDOKU, Level::name_message), size: size(shape) }.into()
}

/// The same, with a variant's rule: "Easy Killer 9×9".
pub fn full_name(level: Option<Level>, givens: &Grid) -> Message {
    let shape = givens.shape();
    match (givens.rules().map(rules_name), level) {
        (Some(rules), Some(level)) => {
            words::VariantPuzzleName { level: level.name_message(), rules, size: size(shape) }.into()
        }
        (Some(rules), None) => words::PuzzleName { level: rules, size: size(shape) }.into(),
        (None, level) => puzzle_name(level, shape),
    }
}

/// Such as "Killer", or "Variant" for a mix.
pub fn rules_name(rules: &Rules) -> Message {
    match (Variant::of(rules), &rules.ids()[..]) {
        _ if rules.setup().is_drawing || !rules.setup().unread.is_empty() => words::VARIANT_MIXED,
        (Some(variant), _) => variant.name_message(),
        (None, [rule]) => rule.name_message(),
        (None, _) => words::VARIANT_MIXED,
    }
}

/// What the clues demand, a sentence for each kind.
pub fn laws(rules: &Rules) -> Vec<Message> {
    let mut clues: Vec<_> = rules.clues().iter().collect();
    clues.sort_by_key(|clue| clue.id());
    let mut laws = Vec::new();
    for law in clues.into_iter().map(|clue| clue.law_message()) {
        if !laws.contains(&law) {
            laws.push(law);
        }
    }
    laws
}

/// The same, after the rule for rows, columns and boxes.
pub fn all_laws(rules: &Rules) -> impl Iterator<Item = Message> {
    let side = rules.shape().side();
    let houses =
        if rules.shape().has_boxes() { words::LawClassic { side }.into() } else { words::LawLatin { side }.into() };
    [houses].into_iter().chain(laws(rules))
}

/// The rules in the setter's words. A drawing without any says so, since the game has none for it.
pub fn prose(rules: &Rules) -> Option<Message> {
    let missing = rules.setup().is_drawing.then_some(words::VARIANT_NO_PROSE);
    rules.setup().prose.as_ref().map(Message::verbatim).or(missing)
}

pub fn author(rules: &Rules) -> Option<Message> {
    Some(words::VariantBy { author: Message::verbatim(rules.setup().author.as_ref()?) }.into())
}

/// Why the rules that were read do not settle the puzzle, if they [may be incomplete](Rules::may_be_incomplete).
pub fn not_understood(rules: &Rules) -> Message {
    let unread = rules.setup().unread.iter().map(Message::verbatim);
    match unread.len() {
        _ if rules.setup().is_drawing => words::VARIANT_IS_DRAWING,
        0 => words::VARIANT_IN_PROSE,
        _ => words::VariantUnread { names: Message::list(words::BETWEEN_ITEMS, unread) }.into(),
    }
}
