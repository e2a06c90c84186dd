//! The string methods that the reader uses, each compiled once.
//!
//! The standard ones are generic over their pattern and are inlined at each call, which adds much to the
//! browser's download. A `set` is a string of ASCII characters, any one of which matches.

type Test = fn(char) -> bool;

pub trait Scan {
    fn has(&self, part: &str) -> bool;
    fn has_any(&self, set: &str) -> bool;
    fn has_such(&self, test: Test) -> bool;
    fn count_any(&self, set: &str) -> usize;
    fn count_such(&self, test: Test) -> usize;
    /// How many bytes at the start pass `test`.
    fn run_of(&self, test: fn(&u8) -> bool) -> usize;
    fn begins(&self, prefix: &str) -> bool;
    fn begins_any(&self, set: &str) -> bool;
    fn ends(&self, suffix: &str) -> bool;
    fn after(&self, prefix: &str) -> Option<&str>;
    fn before(&self, suffix: &str) -> Option<&str>;
    /// The text on each side of the first `separator`.
    fn cut(&self, separator: &str) -> Option<(&str, &str)>;
    /// The text up to the first character that passes `test`, or all of it.
    fn until(&self, test: Test) -> &str;
    fn trimmed(&self) -> &str;
    fn trim_any(&self, set: &str) -> &str;
    fn trim_start_any(&self, set: &str) -> &str;
    fn trim_end_any(&self, set: &str) -> &str;
    /// The pieces between characters of `set`, empty ones included.
    fn parts(&self, set: &str) -> Parts<'_>;
    /// The same without the empty ones.
    fn filled_parts(&self, set: &str) -> Parts<'_>;
    fn swap(&self, from: &str, to: &str) -> String;
    /// The number that figures alone spell. One too large to hold gives the largest.
    fn number(&self) -> Option<usize>;
}

#[inline(never)]
fn is_in(byte: u8, set: &str) -> bool {
    set.bytes().any(|member| member == byte)
}

impl Scan for str {
    #[inline(never)]
    fn has(&self, part: &str) -> bool {
        self.cut(part).is_some()
    }

    #[inline(never)]
    fn has_any(&self, set: &str) -> bool {
        set.bytes().any(|member| self.as_bytes().contains(&member))
    }

    #[inline(never)]
    fn has_such(&self, test: Test) -> bool {
        self.until(test).len() < self.len()
    }

    #[inline(never)]
    fn count_any(&self, set: &str) -> usize {
        self.bytes().filter(|&byte| is_in(byte, set)).count()
    }

    #[inline(never)]
    fn count_such(&self, test: Test) -> usize {
        self.chars().filter(|&c| test(c)).count()
    }

    #[inline(never)]
    fn run_of(&self, test: fn(&u8) -> bool) -> usize {
        self.bytes().take_while(test).count()
    }

    #[inline(never)]
    fn begins(&self, prefix: &str) -> bool {
        self.starts_with(prefix)
    }

    #[inline(never)]
    fn begins_any(&self, set: &str) -> bool {
        self.bytes().next().is_some_and(|byte| is_in(byte, set))
    }

    #[inline(never)]
    fn ends(&self, suffix: &str) -> bool {
        self.ends_with(suffix)
    }

    #[inline(never)]
    fn after(&self, prefix: &str) -> Option<&str> {
        self.strip_prefix(prefix)
    }

    #[inline(never)]
    fn before(&self, suffix: &str) -> Option<&str> {
        self.strip_suffix(suffix)
    }

    #[inline(never)]
    fn cut(&self, separator: &str) -> Option<(&str, &str)> {
        let wanted = separator.as_bytes();
        let start = self.as_bytes().windows(wanted.len()).position(|bytes| bytes[0] == wanted[0] && bytes == wanted)?;
        self.get(..start).zip(self.get(start + wanted.len()..))
    }

    #[inline(never)]
    fn until(&self, test: Test) -> &str {
        self.find(test).map_or(self, |end| &self[..end])
    }

    #[inline(never)]
    fn trimmed(&self) -> &str {
        self.trim_ascii()
    }

    #[inline(never)]
    fn trim_any(&self, set: &str) -> &str {
        self.trim_start_any(set).trim_end_any(set)
    }

    #[inline(never)]
    fn trim_start_any(&self, set: &str) -> &str {
        &self[self.bytes().take_while(|&byte| is_in(byte, set)).count()..]
    }

    #[inline(never)]
    fn trim_end_any(&self, set: &str) -> &str {
        &self[..self.len() - self.bytes().rev().take_while(|&byte| is_in(byte, set)).count()]
    }

    #[inline(never)]
    fn parts(&self, set: &str) -> Parts<'_> {
        let members = set.bytes().fold(0, |members, byte| members | 1 << (byte & 127));
        Parts { rest: Some(self), members, skips_empty: false }
    }

    fn filled_parts(&self, set: &str) -> Parts<'_> {
        Parts { skips_empty: true, ..self.parts(set) }
    }

    #[inline(never)]
    fn swap(&self, from: &str, to: &str) -> String {
        let (mut swapped, mut rest) = (String::new(), self);
        while let Some((before, after)) = rest.cut(from) {
            swapped = swapped + before + to;
            rest = after;
        }
        swapped + rest
    }

    #[inline(never)]
    fn number(&self) -> Option<usize> {
        let figures = (!self.is_empty()).then(|| self.bytes());
        figures?.try_fold(0_usize, |number, byte| {
            byte.is_ascii_digit().then(|| number.saturating_mul(10).saturating_add((byte - b'0').into()))
        })
    }
}

#[derive(Clone)]
pub struct Parts<'a> {
    rest: Option<&'a str>,
    /// A bit for each ASCII character that parts the text.
    members: u128,
    skips_empty: bool,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        loop {
            let rest = self.rest?;
            let end = rest.bytes().take_while(|&byte| !byte.is_ascii() || self.members >> byte & 1 == 0).count();
            self.rest = rest.get(end + 1..);
            if end > 0 || !self.skips_empty {
                return rest.get(..end);
            }
        }
    }
}
