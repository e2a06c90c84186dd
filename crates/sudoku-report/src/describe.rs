//! The sentences that more than one command prints.

use sudoku_core::Grid;
use sudoku_core::format::Puzzle;
use sudoku_core::rules::{RuleId, Rules};
use sudoku_core::solve::{Outcome, Status};

use crate::source::Source;

/// The outcome of a search in `grid`.
pub fn outcome(outcome: &Outcome, grid: &Grid) -> String {
    let name = |cell| grid.shape().cell_message(cell).to_string();
    match (outcome.status(), outcome.differing_cell()) {
        (Status::Unique, _) => "One solution.".into(),
        (Status::Solved, _) => "Solved. There may be other solutions.".into(),
        (Status::Multiple, Some(cell)) => format!("Several solutions. Two of them differ at {}.", name(cell)),
        (Status::None, _) => "No solution.".into(),
        (Status::Conflict, _) => {
            let cells: Vec<String> = grid.clashes().into_iter().map(name).collect();
            format!("No solution: the givens clash at {}.", cells.join("; "))
        }
        _ if outcome.count() > 0 => "Undecided: time ran out before this solution was shown to be the only one.".into(),
        _ => "Undecided: time ran out. --timeout allows more.".into(),
    }
}

/// What a reader should know of a board's rules, if they are not the usual ones.
pub fn rules(givens: &Grid) -> Option<String> {
    let ids = givens.rules().map(Rules::ids).unwrap_or_default();
    let is_drawing = givens.rules().is_some_and(|rules| rules.setup().is_drawing);
    let is_latin = !givens.shape().has_boxes() && !ids.contains(&RuleId::Jigsaw) && !is_drawing;
    let names: Vec<String> = ids.iter().map(|rule| rule.name_message().to_string()).collect();
    let sentences = [
        is_latin.then(|| "This board has no boxes: it is a Latin square.".into()),
        (!names.is_empty()).then(|| format!("Rules: {}.", names.join(", "))),
    ];
    sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// The title of a puzzle and, if it is one of several, its place.
pub fn heading(puzzle: &Puzzle, source: Source) -> Option<String> {
    match (title(puzzle), source.is_one_of_several.then(|| printable(&source.to_string()))) {
        (Some(title), Some(place)) => Some(format!("{place}: {title}")),
        (title, place) => title.or(place),
    }
}

/// The title of a puzzle, with its author.
pub fn title(puzzle: &Puzzle) -> Option<String> {
    // One of our own links can hold any text, and a terminal would obey its control characters.
    let author = puzzle.givens().rules().and_then(|rules| rules.setup().author.as_deref()).map(printable);
    match (puzzle.title(), author) {
        (Some(title), Some(author)) => Some(format!("{title}, by {author}")),
        (title, author) => title.map(Into::into).or(author.map(|author| format!("By {author}"))),
    }
}

/// What of a puzzle's rules is known not to have been read.
pub fn unread(rules: &Rules) -> Option<String> {
    let setup = rules.setup();
    if setup.is_drawing {
        return Some("the puzzle is a drawing, and what its lines and marks mean is not understood".into());
    }
    (!setup.unread.is_empty())
        .then(|| format!("these rules are not understood: {}", printable(&setup.unread.join(", "))))
}

/// Why the `outcome` of the rules that were read may not be the puzzle's.
pub fn doubt(rules: &Rules, outcome: &Outcome) -> Option<String> {
    let cause = match (outcome.status(), outcome.solution()) {
        (Status::Unique, Some(solution)) if rules.vouch_for(solution) => return None,
        (Status::Unique, _) => "the rules that were read give another solution than the setter's",
        (Status::Solved, Some(solution)) if !rules.vouch_for(solution) => "this solution is not the setter's",
        (Status::Multiple, _) => "the rules that were read allow several solutions",
        (Status::None | Status::Conflict, _) => "the rules that were read allow no solution",
        _ => return None,
    };
    let more =
        unread(rules).unwrap_or_else(|| "the puzzle may have rules that are only in its text or drawings".into());
    rules.may_be_incomplete().then(|| format!("{cause}; {more}"))
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
