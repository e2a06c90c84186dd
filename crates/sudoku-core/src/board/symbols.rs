use super::Digit;

/// How digits are written for a reader.
///
/// ```
/// use sudoku_core::{Digit, Symbols};
///
/// let twelve = Digit::new(12).unwrap();
/// assert_eq!(Symbols::Numbers.text(twelve), "12");
/// assert_eq!(Symbols::Letters.text(twelve), "C");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 64.
    #[default]
    Numbers,
    /// 1 to 9, then A for 10 up to Z for 35. Larger digits stay numbers.
    Letters,
}

impl Symbols {
    /// `digit` as text.
    pub fn text(self, digit: Digit) -> String {
        match (self, digit.get()) {
            (Self::Letters, value @ 10..=35) => char::from(b'A' + value - 10).into(),
            (_, value) => value.to_string(),
        }
    }
}
