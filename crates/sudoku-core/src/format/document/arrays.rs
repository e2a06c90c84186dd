//! JSON, and arrays as programming languages write them. Each innermost list becomes a line.

use super::Piece;
use crate::Shape;
use crate::format::marks::{self, Mark};
use crate::format::row::is_mostly_cells;
use crate::format::scan::Scan;

/// A named value shorter than a 4×4 board is an id or a date.
const SHORTEST_NAMED_PUZZLE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Comma,
    /// `:` or `=`, after a name.
    Is,
    /// A word, or a string without its quotes.
    Value(&'a str),
}

/// The tokens of one line, up to its comment.
fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        text = text.trim_start_any(" \t\n();");
        let first = text.chars().next().filter(|&c| c != '#' && !text.begins("//"))?;
        let (token, length) = match first {
            '[' | '{' => (Token::Open, 1),
            ']' | '}' => (Token::Close, 1),
            ',' => (Token::Comma, 1),
            ':' | '=' => (Token::Is, 1),
            '"' | '\'' => match closing_quote(&text[1..], first) {
                Some(end) => (Token::Value(&text[1..=end]), end + 2),
                None => (Token::Value("'"), 1),
            },
            _ => {
                let length = text.run_of(|byte| !b" \t\n[]{}(),;:=\"'".contains(byte));
                (Token::Value(&text[..length]), length)
            }
        };
        text = &text[length..];
        Some(token)
    })
}

fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|c| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })
}

/// The greatest depth of brackets in a line that starts at `depth`, and the depth at its end.
pub fn depths(text: &str, depth: usize) -> (usize, usize) {
    tokens(text).fold((depth, depth), |(deepest, depth), token| match token {
        Token::Open => (deepest.max(depth + 1), depth + 1),
        Token::Close => (deepest, depth.saturating_sub(1)),
        _ => (deepest, depth),
    })
}

/// Whether a line opens a structure. One flat list on a line is an ordinary row.
pub fn starts(text: &str) -> bool {
    let (deepest, depth) = depths(text, 0);
    let last_list = text.parts("[{").last().unwrap_or("");
    let goes_on =
        tokens(last_list).next().is_none() || last_list.ends(",") || last_list.len() > 6 && is_mostly_cells(last_list);
    deepest > 1 || deepest == 1 && (text.has("\":") || text.has("\",") && text.len() > 81) || depth == 1 && goes_on
}

pub fn read(text: &str, first_line: usize, take: &mut dyn FnMut(Piece)) {
    // A solution counts only where it stands alone, as in the output of `sudoku solve`.
    for wants_solutions in [false, true] {
        let mut walk = Walk { take, wants_solutions, state: State::default() };
        for (text, line) in text.parts("\n").zip(first_line..) {
            let mut tokens = tokens(text).peekable();
            while let Some(token) = tokens.next() {
                walk.step(token, tokens.peek() == Some(&Token::Is), line);
            }
        }
        walk.close();
        if walk.state.has_cells {
            return;
        }
    }
}

struct Walk<'a, 'b> {
    take: &'b mut dyn FnMut(Piece),
    wants_solutions: bool,
    state: State<'a>,
}

#[derive(Default)]
struct State<'a> {
    depth: usize,
    /// The name of the value that comes next.
    name: Option<&'a str>,
    /// The depth inside a list that is being passed over.
    skipping: Option<usize>,
    /// The innermost list, unless it has turned out to be an object.
    list: Option<List<'a>>,
    after_comma: bool,
    shape: Option<Shape>,
    has_cells: bool,
}

struct List<'a> {
    name: Option<&'a str>,
    line: usize,
    items: Vec<&'a str>,
}

impl<'a> Walk<'a, '_> {
    fn step(&mut self, token: Token<'a>, is_name: bool, line: usize) {
        let follows_comma = std::mem::replace(&mut self.state.after_comma, matches!(token, Token::Comma | Token::Open));
        match token {
            Token::Open => {
                let name = self.state.name.take();
                self.state.depth += 1;
                if self.is_unwanted(name) {
                    self.state.skipping.get_or_insert(self.state.depth);
                }
                self.state.list = Some(List { name, line, items: Vec::new() });
            }
            Token::Close => self.close(),
            Token::Comma if follows_comma => self.value("", line),
            Token::Comma => self.state.name = None,
            Token::Is => self.state.list = None,
            Token::Value(name) if is_name => self.state.name = Some(name),
            Token::Value(value) => self.value(value, line),
        }
    }

    fn is_unwanted(&self, name: Option<&str>) -> bool {
        let name = name.unwrap_or("").to_ascii_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| name.has(part));
        has(&["steps", "notes", "candidates"])
            || !self.wants_solutions && has(&["solution", "solved", "answer", "values"]) && !has(&["unsolved"])
    }

    fn value(&mut self, value: &'a str, line: usize) {
        let name = self.state.name;
        if self.state.skipping.is_some() || self.is_unwanted(name) {
            return;
        }
        let is_cell = value.len() <= 3 || Mark::of_word(value).is_blank() && !marks::is_number(value);
        let is_cells = || is_mostly_cells(value) || value.has_any("=:") || value.has("..");
        match (&mut self.state.list, name) {
            (_, Some("title" | "name")) => (self.take)(Piece::Line(&format!("# {value}"), line)),
            (Some(list), _) if is_cell => {
                list.items.extend((list.items.len() <= 2 * Shape::MAX_SIDE.pow(2)).then_some(value))
            }
            (Some(_), _) if is_cells() => self.lines(value, line),
            _ if value.len() >= SHORTEST_NAMED_PUZZLE && is_cells() && !value.has("T") => {
                self.lines(value, line);
                (self.take)(Piece::End);
            }
            _ => {}
        }
    }

    fn lines(&mut self, text: &str, line: usize) {
        self.state.has_cells = true;
        for text in text.swap("\\r", "").swap("\\n", "\n").parts("\n") {
            (self.take)(Piece::Line(text, line));
        }
    }

    fn close(&mut self) {
        let is_skipped = self.state.skipping.is_some();
        self.state.skipping = self.state.skipping.filter(|&depth| depth < self.state.depth);
        self.state.depth = self.state.depth.saturating_sub(1);
        match self.state.list.take() {
            Some(list) if !is_skipped && !list.items.is_empty() => self.list(&list),
            _ => (self.take)(Piece::End),
        }
    }

    fn list(&mut self, list: &List) {
        let cells: Vec<Mark> = list.items.iter().map(|item| Mark::of_word(item.trimmed())).collect();
        if let (Some("box"), &[Mark::Number(rows), Mark::Number(columns)]) = (list.name, &cells[..]) {
            self.state.shape = Shape::with_boxes(rows as usize, columns as usize).ok();
        } else if let Some(shape) = self.state.shape.filter(|shape| shape.cell_count() == cells.len()) {
            self.state.has_cells = true;
            (self.take)(Piece::Record(marks::resolve(&cells, shape, &|_| list.line)));
        } else if cells.len() > 1 && self.state.depth > 0 || cells.len() > 3 {
            let items = list
                .items
                .iter()
                .zip(&cells)
                .map(|(&item, mark)| if matches!(mark, Mark::Empty | Mark::Blank(_)) { "." } else { item });
            self.lines(&items.collect::<Vec<_>>().join(","), list.line);
        }
    }
}
