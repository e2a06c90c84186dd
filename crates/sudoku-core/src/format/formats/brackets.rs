//! The tokens of bracketed data in any programming language, a line at a time, and where such data starts and ends.

use crate::format::records::is_mostly_cells;

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Open,
    Close,
    Comma,
    /// `:` or `=`.
    Assign,
    /// The word or string before an [`Assign`](Self::Assign).
    Name(&'a str),
    /// Any other word, or string without its quotes.
    Value(&'a str),
}

/// How deep the brackets are within a line.
pub struct Depth {
    pub deepest: usize,
    pub at_end: usize,
}

/// The depths in a line that starts inside `open` brackets.
pub fn depth(line: &str, open: usize) -> Depth {
    let mut depth = Depth { deepest: open, at_end: open };
    for token in tokens(line) {
        match token {
            Token::Open => depth.at_end += 1,
            Token::Close => depth.at_end = depth.at_end.saturating_sub(1),
            _ => {}
        }
        depth.deepest = depth.deepest.max(depth.at_end);
    }
    depth
}

/// Whether a line opens a structure. One flat list on a line is an ordinary row.
pub(super) fn opens(line: &str) -> bool {
    let Depth { deepest, at_end } = depth(line, 0);
    let is_object = line.contains("\":");
    let is_list_of_rows = line.contains("\",") && line.len() > 81;
    let last_list = line.rsplit(['[', '{']).next().unwrap_or(line);
    let goes_on = tokens(last_list).next().is_none()
        || last_list.ends_with(',')
        || last_list.len() > 6 && is_mostly_cells(last_list);
    deepest > 1 || deepest == 1 && (is_object || is_list_of_rows) || at_end == 1 && goes_on
}

/// The tokens of one line, up to its comment.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line.trim_start_matches(is_ignored);
    std::iter::from_fn(move || {
        let (token, length) = first_token(rest)?;
        rest = rest[length..].trim_start_matches(is_ignored);
        match token {
            Token::Value(name) if rest.starts_with([':', '=']) => Some(Token::Name(name)),
            _ => Some(token),
        }
    })
}

/// The token that `text` starts with, and its length.
fn first_token(text: &str) -> Option<(Token<'_>, usize)> {
    Some(match text.chars().next()? {
        '#' => return None,
        '/' if text.starts_with("//") => return None,
        '[' | '{' => (Token::Open, 1),
        ']' | '}' => (Token::Close, 1),
        ',' => (Token::Comma, 1),
        ':' | '=' => (Token::Assign, 1),
        quote @ ('"' | '\'') => match closing_quote(&text[1..], quote) {
            Some(length) => (Token::Value(&text[1..=length]), length + 2),
            None => (Token::Value("'"), 1),
        },
        _ => {
            let ends_word = |c| is_ignored(c) || matches!(c, '[' | ']' | '{' | '}' | ',' | ':' | '=' | '"' | '\'');
            let length = text.find(ends_word).unwrap_or(text.len());
            (Token::Value(&text[..length]), length)
        }
    })
}

fn is_ignored(c: char) -> bool {
    matches!(c, ' ' | '\t' | '(' | ')' | ';')
}

fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|c| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })
}
