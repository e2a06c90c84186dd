//! Tags and entities as people write them: unclosed, unquoted and in any case. No entity is ever defined.

/// More than the longest name that matters.
const LONGEST_NAME: usize = 16;

pub struct Tag<'a> {
    /// As [`name_of`] gives it.
    pub name: String,
    /// From after the `<` to the end, with the content of a comment, a script or a style sheet.
    text: &'a str,
}

impl<'a> Tag<'a> {
    /// The tag that `text` starts with after its `<`, and the rest. `None` if it never ends.
    pub fn parse(text: &'a str) -> Option<(Self, &'a str)> {
        let name = name_of(text);
        let through = |end: &str| text.find(end).map(|start| start + end.len());
        let length = match name.as_str() {
            _ if text.starts_with("!--") => through("-->")?,
            "script" => through("</script>").unwrap_or(text.len()),
            "style" => through("</style>").unwrap_or(text.len()),
            _ => closing_bracket(text)? + 1,
        };
        let (text, rest) = text.split_at(length);
        Some((Self { name, text }, rest))
    }

    pub fn is_self_closing(&self) -> bool {
        self.text.ends_with("/>")
    }

    pub fn line_ends(&self) -> usize {
        self.text.matches('\n').count()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let value = self.text.match_indices(name).find_map(|(start, _)| {
            let starts_word = self.text[..start].ends_with(|c: char| c.is_ascii_whitespace());
            self.text[start + name.len()..].trim_ascii_start().strip_prefix('=').filter(|_| starts_word)
        })?;
        let value = value.trim_ascii();
        let value = match value.chars().next() {
            Some(quote @ ('"' | '\'')) => value.split(quote).nth(1),
            _ => value.split([' ', '>', '/']).next(),
        };
        value.map(unescape)
    }
}

/// The text before the next tag, and the text after that tag's `<`.
pub fn split_at_tag(text: &str) -> Option<(&str, &str)> {
    let opens_tag = |c: char| c.is_ascii_alphabetic() || matches!(c, '/' | '!' | '?');
    let (start, _) = text.match_indices('<').find(|&(start, _)| text[start + 1..].starts_with(opens_tag))?;
    Some((&text[..start], &text[start + 1..]))
}

/// The name that `text` starts with after a `<`, in lower case, with the slash of a closing tag.
pub fn name_of(text: &str) -> String {
    let rest = text.bytes().skip(1).take(LONGEST_NAME);
    let length = 1 + rest.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'-').count();
    text.get(..length).unwrap_or_default().to_ascii_lowercase()
}

/// Where the first `>` outside an attribute's quotes is.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut quote = None;
    let mut follows_equals = false;
    text.find(|c| {
        match quote {
            None if follows_equals && (c == '"' || c == '\'') => quote = Some(c),
            Some(open) if open == c => quote = None,
            _ => {}
        }
        follows_equals = c == '=';
        c == '>' && quote.is_none()
    })
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let known = part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (c, rest) = known.unwrap_or(('&', part));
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
            let number = name.strip_prefix('#')?;
            let code = match number.strip_prefix(['x', 'X']) {
                Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16),
                None => number.parse(),
            };
            char::from_u32(code.ok()?)?
        }
    })
}
