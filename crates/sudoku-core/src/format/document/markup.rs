//! XML and HTML. Tables and text become lines. Nothing is fetched, and no entity is ever defined.

use super::{Piece, opensudoku};
use crate::format::ReadError;
use crate::format::scan::Scan;

/// Tags that show markup, where `<name>` alone could be a speaker in a chat.
const OPENERS: [&str; 14] = [
    "?xml",
    "!doctype",
    "opensudoku",
    "game",
    "sudoku-game",
    "html",
    "table",
    "tr",
    "pre",
    "code",
    "br",
    "p",
    "div",
    "meta",
];
const LINE_ENDS: [&str; 12] = ["br", "p", "div", "li", "pre", "title", "caption", "h1", "h2", "h3", "h4", "table"];

pub fn starts(text: &str) -> bool {
    text.parts("<").skip(1).any(|tag| OPENERS.contains(&name_of(tag).as_str()))
}

/// The name at the start of a tag, in lower case, with the slash of a closing tag.
fn name_of(tag: &str) -> String {
    let length = tag.bytes().skip(1).take(16).take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'-').count();
    tag.get(..=length).unwrap_or("").to_ascii_lowercase()
}

pub fn read(mut text: &str, line: usize, take: &mut dyn FnMut(Piece)) {
    let mut page = Page { take, line, start: line, text: String::new(), in_row: false, collection: None };
    while !text.is_empty() {
        let opens_tag = |pair: &[u8]| matches!(pair, [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'/' | b'!' | b'?']);
        let tag_start = text.as_bytes().windows(2).position(opens_tag).unwrap_or(text.len());
        page.content(&text[..tag_start]);
        let Some(tag) = text.get(tag_start + 1..) else { break };
        let Some(length) = tag_length(tag) else { return page.fault("the file ends inside a tag") };
        page.tag(&tag[..length]);
        page.line += tag[..length].count_any("\n");
        text = &tag[length..];
    }
    page.end_line();
    if page.collection.is_some() {
        page.line -= 1;
        page.fault("the file ends before </opensudoku>");
    }
}

/// The length of a tag after its `<`, with the content of a comment, a script or a style sheet.
fn tag_length(tag: &str) -> Option<usize> {
    let through = |end: &str| tag.cut(end).map(|(_, rest)| tag.len() - rest.len());
    match name_of(tag).as_str() {
        _ if tag.begins("!--") => through("-->"),
        "script" => through("</script>").or(Some(tag.len())),
        "style" => through("</style>").or(Some(tag.len())),
        _ => {
            let (mut quote, mut previous) = (None, ' ');
            let end = tag.find(|c| {
                match quote {
                    None if previous == '=' && (c == '"' || c == '\'') => quote = Some(c),
                    Some(open) if open == c => quote = None,
                    _ => {}
                }
                previous = c;
                c == '>' && quote.is_none()
            });
            end.map(|end| end + 1)
        }
    }
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    let mut rest = tag;
    loop {
        let (before, after) = rest.cut(name)?;
        match after.trimmed().after("=").map(str::trimmed).filter(|_| before.trim_ascii_end().len() < before.len()) {
            Some(value) if value.begins_any("\"'") => return value.parts(&value[..1]).nth(1).map(unescape),
            Some(value) => return value.parts(" >/").next().map(unescape),
            None => rest = after,
        }
    }
}

fn unescape(text: &str) -> String {
    let mut parts = text.parts("&");
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        let (c, rest) = part.cut(";").and_then(|(name, rest)| Some((entity(name)?, rest))).unwrap_or(('&', part));
        plain.push(c);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    Some(match name {
        "nbsp" | "ensp" | "emsp" | "thinsp" => ' ',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        "middot" | "bull" => '.',
        "hellip" => '…',
        "ndash" | "mdash" => '-',
        _ => {
            let number = name.after("#")?;
            let (figures, radix) = if number.begins_any("xX") { (&number[1..], 16) } else { (number, 10) };
            char::from_u32(u32::from_str_radix(figures, radix).ok()?)?
        }
    })
}

struct Page<'a> {
    take: &'a mut dyn FnMut(Piece),
    line: usize,
    /// The line being put together, and where it starts in the input.
    text: String,
    start: usize,
    in_row: bool,
    /// The name of the OpenSudoku collection that is open.
    collection: Option<String>,
}

impl Page<'_> {
    fn content(&mut self, content: &str) {
        for (index, part) in content.parts("\n").enumerate() {
            self.line += usize::from(index > 0);
            if index > 0 && !self.in_row {
                self.end_line();
            }
            self.text.push_str(&unescape(if self.in_row { part.trimmed() } else { part }));
        }
    }

    fn tag(&mut self, tag: &str) {
        match name_of(tag).as_str() {
            "opensudoku" => self.collection = Some(String::new()).filter(|_| !tag.ends("/>")),
            "/opensudoku" => {
                self.end_line();
                self.collection = None;
            }
            "name" => self.end_line(),
            "/name" if self.collection.is_some() => self.collection = Some(std::mem::take(&mut self.text)),
            "folder" if self.collection.is_some() => self.collection = Some(attribute(tag, "name").unwrap_or_default()),
            "game" => {
                let mut record = opensudoku::game(&attribute(tag, "data").unwrap_or_default(), self.line);
                record.iter_mut().for_each(|puzzle| puzzle.suggest_title(self.collection.as_deref().unwrap_or("")));
                (self.take)(Piece::Record(record));
            }
            "sudoku-game" => self.content(&attribute(tag, "puzzle").unwrap_or_default()),
            "input" => self.text.push_str(&attribute(tag, "value").unwrap_or_default()),
            "td" | "th" => self.text.push_str(" | "),
            name @ ("tr" | "/tr" | "/table") => {
                self.end_line();
                self.in_row = name == "tr";
                if name == "/table" {
                    (self.take)(Piece::End);
                }
            }
            name if !self.in_row && LINE_ENDS.contains(&name.trim_start_any("/")) => self.end_line(),
            _ => {}
        }
    }

    fn end_line(&mut self) {
        if self.in_row && !self.text.is_empty() {
            self.text.push_str(" |");
        }
        if self.collection.is_none() && !self.text.trimmed().is_empty() {
            (self.take)(Piece::Line(&self.text, self.start));
        }
        self.text.clear();
        self.start = self.line;
    }

    fn fault(&mut self, cause: &str) {
        self.end_line();
        (self.take)(Piece::Record(Err(ReadError::at(self.line, cause))));
    }
}
