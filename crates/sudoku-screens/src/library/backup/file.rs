//! The backup file: a heading, a checked line for each stored entry, and a closing count.
//!
//! It is all printable ASCII, so no editor, encoding or line ending can change what it says.

use std::fmt::Write;

use sudoku_protocol::File;
use sudoku_protocol::store::{Entry, fingerprint};

const HEADING: &str = "sudoku-backup ";
const VERSION: u64 = 1;
const END: &str = "end ";
/// More than a browser's storage can hold.
const MAX_ENTRIES: usize = 50_000;

/// What a backup file holds.
#[derive(Debug, Default, PartialEq)]
pub struct Contents {
    pub entries: Vec<Entry>,
    /// Whether some of the file was cut off or changed. The entries are those that are intact.
    pub damaged: bool,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotABackup,
    LaterVersion,
    TooLarge,
    /// No entry in it is intact.
    Damaged,
}

pub fn write(entries: &[Entry]) -> String {
    let mut file = format!("{HEADING}{VERSION}\n");
    for entry in entries {
        let (key, value) = (escape(&entry.key), escape(&entry.text));
        _ = writeln!(file, "{key} {value} {}", checksum(&key, &value));
    }
    _ = writeln!(file, "{END}{}", entries.len());
    file
}

pub fn is_backup(text: &str) -> bool {
    ascii_chars(text).take(HEADING.len()).eq(HEADING.chars())
}

/// The characters that a backup can hold, from its first word on.
fn ascii_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| letter.is_ascii() && letter != '\0').skip_while(char::is_ascii_whitespace)
}

pub fn read(file: &File) -> Result<Contents, Refusal> {
    if !is_backup(&file.text) {
        return Err(Refusal::NotABackup);
    }
    if file.is_too_large() {
        return Err(Refusal::TooLarge);
    }
    let text: String = ascii_chars(&file.text).skip(HEADING.len()).collect();
    let mut lines = text.split(['\n', '\r']).map(str::trim_ascii).filter(|line| !line.is_empty());
    match lines.next().and_then(|version| version.parse().ok()) {
        Some(VERSION) => read_entries(lines),
        Some(version) if version > VERSION => Err(Refusal::LaterVersion),
        _ => Err(Refusal::Damaged),
    }
}

fn read_entries<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Contents, Refusal> {
    let (mut entries, mut promised) = (Vec::new(), None);
    for line in lines {
        match read_entry(line) {
            Some(_) if entries.len() == MAX_ENTRIES => return Err(Refusal::TooLarge),
            Some(entry) => entries.push(entry),
            None => promised = promised.or(line.strip_prefix(END).and_then(|count| count.parse::<u64>().ok())),
        }
    }
    let damaged = promised != Some(entries.len() as u64);
    if damaged && entries.is_empty() { Err(Refusal::Damaged) } else { Ok(Contents { entries, damaged }) }
}

fn read_entry(line: &str) -> Option<Entry> {
    let mut words = line.split(' ');
    let (key, value) = (words.next()?, words.next()?);
    if words.next()? != checksum(key, value) {
        return None;
    }
    Some(Entry { key: unescape(key)?, text: unescape(value)? })
}

fn checksum(key: &str, value: &str) -> String {
    (fingerprint(&[key, " ", value].concat()) as u32).to_string()
}

/// A line feed, which ends every field of an entry, is `;`. Whatever else is not plain is `%` and a byte in hex.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for byte in text.bytes() {
        match byte {
            b'\n' => escaped.push(';'),
            b'!'..=b'~' if byte != b';' && byte != b'%' => escaped.push(byte.into()),
            _ => _ = write!(escaped, "%{byte:02X}"),
        }
    }
    // An empty word would vanish between the spaces.
    if escaped.is_empty() { "%".into() } else { escaped }
}

fn unescape(word: &str) -> Option<String> {
    let mut rest = word.bytes().skip(usize::from(word == "%"));
    let mut bytes = Vec::with_capacity(word.len());
    while let Some(byte) = rest.next() {
        let mut nibble = || char::from(rest.next()?).to_digit(16);
        bytes.push(match byte {
            b';' => b'\n',
            b'%' => (nibble()? << 4 | nibble()?) as u8,
            _ => byte,
        });
    }
    String::from_utf8(bytes).ok()
}
