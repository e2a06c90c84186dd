//! Bytes in any common encoding become UTF-8.

use std::borrow::Cow;

/// The most bytes that are held back to tell the encoding.
const SAMPLE_BYTES: usize = 512;

/// Files that people mistake for puzzle text, by their first bytes.
const OTHER_FILES: [(&[u8], &str); 7] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"{\\rtf", "a rich-text document"),
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, or Windows-1252 in each line that is not valid UTF-8.
    Bytes,
    /// UTF-16 or UTF-32.
    Wide { width: usize, big_endian: bool },
}

#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    held: Vec<u8>,
    high_surrogate: u32,
}

impl Decoder {
    /// The text that `bytes` complete, or what kind of file this is if it is not text.
    pub fn decode<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Result<Cow<'a, [u8]>, &'static str> {
        if let Some(Encoding::Bytes) = self.encoding {
            return Ok(bytes.into());
        }
        self.held.extend_from_slice(bytes);
        if self.encoding.is_none() {
            let Some(sample) = sample(&self.held, is_last) else { return Ok(Cow::default()) };
            if let Some((_, kind)) = OTHER_FILES.iter().find(|(magic, _)| sample.starts_with(magic)) {
                return Err(kind);
            }
            self.encoding = Some(encoding_of(sample));
        }
        Ok(match self.encoding {
            Some(Encoding::Wide { width, big_endian }) => self.narrow(width, big_endian).into(),
            _ => std::mem::take(&mut self.held).into(),
        })
    }

    fn narrow(&mut self, width: usize, big_endian: bool) -> Vec<u8> {
        let mut text = String::new();
        for unit in self.held.chunks_exact(width) {
            let byte = |place| u32::from(unit[if big_endian { place } else { width - 1 - place }]);
            let code = match (0..width).fold(0, |code, place| code << 8 | byte(place)) {
                high @ 0xd800..0xdc00 => {
                    self.high_surrogate = high & 0x3ff;
                    continue;
                }
                low @ 0xdc00..0xe000 => 0x10000 + (self.high_surrogate << 10 | low & 0x3ff),
                code => code,
            };
            text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        self.held.drain(..self.held.len() / width * width);
        text.into_bytes()
    }
}

/// The bytes that decide the encoding: about the first line, so that a typed puzzle is answered at once, and the same
/// bytes however the input arrives.
fn sample(held: &[u8], is_last: bool) -> Option<&[u8]> {
    let head = &held[..held.len().min(SAMPLE_BYTES)];
    let line_end = head.iter().skip(3).position(|&byte| byte == b'\n').map(|place| place + 4);
    // In UTF-16, a line with no ASCII in it shows its first zero byte only after the line feed.
    let length = line_end.map_or(SAMPLE_BYTES, |end| end + usize::from(str::from_utf8(&head[..end]).is_err()));
    held.get(..length).or(is_last.then_some(held))
}

fn encoding_of(sample: &[u8]) -> Encoding {
    let zeros = |parity| sample.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (width, big_endian) = match sample {
        [0xff, 0xfe, 0, 0, ..] => (4, false),
        [0, 0, 0xfe, 0xff, ..] => (4, true),
        [0xff, 0xfe, ..] => (2, false),
        [0xfe, 0xff, ..] => (2, true),
        _ if zeros(0).abs_diff(zeros(1)) > if sample.is_ascii() { sample.len() / 4 } else { 0 } => {
            (2, zeros(0) > zeros(1))
        }
        _ => return Encoding::Bytes,
    };
    Encoding::Wide { width, big_endian }
}

/// One line as text. What is not UTF-8 is taken for Windows-1252, which includes Latin-1.
pub fn text_of(line: &[u8]) -> Cow<'_, str> {
    let legacy = |&byte: &u8| match byte {
        0x85 => '…',
        0x91 | 0x92 => '’',
        0x93 | 0x94 => '"',
        0x95 => '•',
        0x96 => '–',
        0x97 => '—',
        0x80..0xa0 => char::REPLACEMENT_CHARACTER,
        _ => char::from(byte),
    };
    str::from_utf8(line).map_or_else(|_| line.iter().map(legacy).collect(), Cow::Borrowed)
}
