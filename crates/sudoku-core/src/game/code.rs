//! Numbers as letters and digits, which pass unchanged through URLs, chat apps and storage.
//!
//! A number is written in base 31, lowest place first. The first 31 characters end a number and the other 31 continue
//! it. The last [`SEAL_LENGTH`] characters are a checksum of the rest.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = 31;
const SEAL_LENGTH: usize = 5;

/// Why a saved game or a link cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// It was cut short or changed.
    #[error("it is incomplete or damaged")]
    Damaged,
    /// It is in a format that came after this release.
    #[error("it was made by a later version")]
    LaterVersion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Writer {
    body: String,
    checksum: Checksum,
}

impl Writer {
    pub const fn new() -> Self {
        Self { body: String::new(), checksum: Checksum::EMPTY }
    }

    pub fn number(&mut self, mut value: u64) {
        while value >= BASE {
            self.push(BASE + value % BASE);
            value /= BASE;
        }
        self.push(value);
    }

    fn push(&mut self, place: u64) {
        let byte = ALPHABET[place as usize];
        self.body.push(byte.into());
        self.checksum = self.checksum.with(byte);
    }

    pub fn sealed(&self) -> String {
        [&self.body, str::from_utf8(&self.checksum.seal()).unwrap_or_default()].concat()
    }
}

pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn unseal(text: &'a str) -> Option<Self> {
        let (body, seal) = text.as_bytes().split_last_chunk()?;
        (body.iter().copied().fold(Checksum::EMPTY, Checksum::with).seal() == *seal).then_some(Self(body))
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn number(&mut self) -> Option<u64> {
        let (mut value, mut weight) = (0_u64, 1_u64);
        loop {
            let place = u64::from(match *self.0.split_off_first()? {
                byte @ b'0'..=b'9' => byte - b'0',
                byte @ b'A'..=b'Z' => byte - b'A' + 10,
                byte @ b'a'..=b'z' => byte - b'a' + 36,
                _ => return None,
            });
            value = value.checked_add((place % BASE).checked_mul(weight)?)?;
            if place < BASE {
                return Some(value);
            }
            weight = weight.checked_mul(BASE)?;
        }
    }

    pub fn index(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }
}

/// 32-bit FNV-1a.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Checksum(u32);

impl Checksum {
    const EMPTY: Self = Self(0x811c_9dc5);

    fn with(self, byte: u8) -> Self {
        Self((self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }

    /// In base 62.
    fn seal(mut self) -> [u8; SEAL_LENGTH] {
        [(); SEAL_LENGTH].map(|()| {
            let character = ALPHABET[self.0 as usize % ALPHABET.len()];
            self.0 /= ALPHABET.len() as u32;
            character
        })
    }
}
