//! What is written in each cell, and what that means on a board of a given size.

use super::scan::{Parts, Scan};

use super::{Puzzle, ReadError, Record};
use crate::{Digit, DigitSet, Grid, Shape};

/// The largest side whose digits are single figures, so that `12` can list two candidates.
const LARGEST_IN_FIGURES: usize = 9;

/// What programs write for a missing value.
const NULLS: [&str; 9] = ["null", "none", "nil", "nan", "na", "n/a", "undefined", "-1", "\\n"];

/// One cell as written. Whether `0`, `x` or `A` is a blank or a value depends on the rest of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing at all, as between two commas.
    Empty,
    Blank(char),
    Number(u32),
    /// In upper case.
    Letter(u8),
    /// A player's digit: `u5` or `+5`.
    Entry(u8),
    Other(char),
}

/// The marks of each row.
pub type Cells = Vec<Vec<Mark>>;

impl Mark {
    pub fn of_char(c: char) -> Self {
        match c {
            '0'..='9' => Self::Number(c as u32 - '0' as u32),
            '.' | '*' | '_' | '-' => Self::Blank(c),
            '—' => Self::Blank('-'),
            _ if c.is_ascii_alphabetic() => Self::Letter(c.to_ascii_uppercase() as u8),
            _ => Self::Other(c),
        }
    }

    pub fn of_number(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }

    pub fn of_word(word: &str) -> Self {
        let mut chars = word.chars();
        let Some(first) = chars.next() else { return Self::Empty };
        if chars.next().is_none() {
            return Self::of_char(first);
        }
        // Markdown's bold, and the "5.0" of a data frame.
        let bare = word.after("**").and_then(|word| word.before("**")).unwrap_or(word);
        let bare = bare.before(".0").unwrap_or(bare);
        match word.as_bytes() {
            [b'u', digit @ b'1'..=b'9'] => Self::Entry(digit - b'0'),
            b".." | b"--" | b"__" | b"**" => Self::Blank(first),
            _ if let Some(number) = bare.number() => Self::of_number(number),
            _ if NULLS.iter().any(|null| null.eq_ignore_ascii_case(word)) => Self::Blank('.'),
            _ => Self::Other(word.chars().find(|c| !c.is_ascii_digit()).unwrap_or(first)),
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_) | Self::Number(0))
    }

    /// Whether this is a letter that is not a common blank.
    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(letter) if letter != b'X' && letter != b'O')
    }

    /// Whether this could stand in a cell of a board with `side` rows.
    pub fn suits(self, side: usize) -> bool {
        match self {
            Self::Number(number) => number as usize <= side || candidates(number, side).is_some(),
            Self::Letter(_) => side > LARGEST_IN_FIGURES || !self.is_letter(),
            Self::Other(c) => c == '?',
            _ => true,
        }
    }
}

pub fn is_number(word: &str) -> bool {
    word.number().is_some()
}

/// What may stand between cells.
pub const SEPARATORS: &str = "+ \t,;|:!=/\\&\"'`[]{}()<>";

#[inline(never)]
pub fn is_separator(c: char) -> bool {
    !c.is_ascii_digit() && c != '.' && SEPARATORS.bytes().any(|separator| char::from(separator) == c)
}

#[inline(never)]
pub fn words(text: &str) -> Parts<'_> {
    text.filled_parts(SEPARATORS)
}

/// Whether most cells of `text` stand apart as words, rather than running together.
pub fn is_apart(text: &str) -> bool {
    words(text).filter(|word| word.len() > 2).count() * 4 <= words(text).count()
}

/// A cell for each word.
pub fn by_word(text: &str) -> Vec<Mark> {
    words(text).map(Mark::of_word).collect()
}

/// A cell for each character.
pub fn by_char(text: &str) -> Vec<Mark> {
    text.chars().filter(|&c| !is_separator(c)).map(Mark::of_char).collect()
}

/// A cell for each field, empty ones included.
pub fn by_field(text: &str, delimiter: &str) -> Vec<Mark> {
    text.parts(delimiter).map(|field| Mark::of_word(field.trim_any(SEPARATORS))).collect()
}

#[inline(never)]
pub fn count(marks: &[Mark], test: &dyn Fn(Mark) -> bool) -> usize {
    marks.iter().filter(|&&mark| test(mark)).count()
}

/// The usual shape with exactly `count` cells.
pub fn shape_holding(count: usize) -> Option<Shape> {
    Shape::new(count.isqrt()).ok().filter(|shape| shape.cell_count() == count)
}

/// The puzzle that `marks`, one for each cell, spell. `line_of` gives the input line of a cell's index.
pub fn resolve(marks: &[Mark], shape: Shape, line_of: &dyn Fn(usize) -> usize) -> Record {
    let side = shape.side();
    let alphabet = Alphabet::of(marks, side);
    let mut givens = Grid::empty(shape);
    let (mut entries, mut notes) = (Vec::new(), Vec::new());
    for (cell, &mark) in shape.cells().zip(marks) {
        let fault = |cause| {
            let (row, column) = (shape.row(cell) + 1, shape.column(cell) + 1);
            ReadError::at(line_of(cell.index()), format!("row {row}, column {column}: {cause}"))
        };
        match mark {
            Mark::Entry(value) => entries.push((cell, alphabet.digit(Mark::Number(value.into())).map_err(fault)?)),
            Mark::Number(number @ 10..) if alphabet.pencilled && candidates(number, side).is_some() => {
                notes.resize(marks.len(), DigitSet::EMPTY);
                notes[cell.index()] = candidates(number, side).unwrap_or_default();
            }
            _ => givens.set(cell, alphabet.digit(mark).map_err(fault)?),
        }
    }
    if !notes.is_empty() {
        unplace_listed_singles(&mut givens, &mut notes);
    }
    let mut puzzle = Puzzle::new(givens, line_of(0));
    for (cell, digit) in entries {
        digit.into_iter().for_each(|digit| puzzle.enter(cell, digit));
    }
    if !notes.is_empty() {
        puzzle.set_notes(notes, !marks.iter().any(|mark| mark.is_blank()));
    }
    Ok(puzzle)
}

/// The set that a pencil mark such as 147 lists.
pub fn candidates(mut number: u32, side: usize) -> Option<DigitSet> {
    let mut set = DigitSet::EMPTY;
    while number > 0 {
        let digit = Digit::new((number % 10) as u8).filter(|&digit| digit.index() < side && !set.contains(digit))?;
        set.insert(digit);
        number /= 10;
    }
    (side <= LARGEST_IN_FIGURES).then_some(set)
}

/// Among pencil marks, a lone digit that a peer still lists has not been placed: it is the cell's last candidate.
fn unplace_listed_singles(givens: &mut Grid, notes: &mut [DigitSet]) {
    let (shape, listed) = (givens.shape(), notes.to_vec());
    for (cell, digit) in givens.clone().filled() {
        if shape.cells().any(|peer| listed[peer.index()].contains(digit) && shape.sees(cell, peer)) {
            givens.set(cell, None);
            notes[cell.index()] = DigitSet::only(digit);
        }
    }
}

/// How one board writes its values.
struct Alphabet {
    side: usize,
    /// The value of `A`, if letters are values.
    first_letter: Option<usize>,
    /// Symbols run from 0, as in 0 to F.
    from_zero: bool,
    /// Zeros stand beside other blanks and beside the last symbol of 1 to G.
    zero_is_unclear: bool,
    /// A symbol that this board uses for blanks, though others use it for a value or not at all.
    stand_in: Option<Mark>,
    pencilled: bool,
}

impl Alphabet {
    fn of(marks: &[Mark], side: usize) -> Self {
        let count = |test: &dyn Fn(Mark) -> bool| count(marks, test);
        let zeros = count(&|mark| mark == Mark::Number(0));
        let blanks = count(&Mark::is_blank) - zeros;
        // No value appears more often than there are rows.
        let stand_in = [Mark::Letter(b'X'), Mark::Letter(b'O'), Mark::Other('?')]
            .into_iter()
            .find(|&symbol| zeros + blanks == 0 && count(&|mark| mark == symbol) > side);
        let letters = count(&|mark| matches!(mark, Mark::Letter(letter) if letter != b'X') && Some(mark) != stand_in);
        let figures = count(&|mark| matches!(mark, Mark::Number(1..10)));
        let long_numbers = count(&|mark| matches!(mark, Mark::Number(10..)));
        let is_large = side > LARGEST_IN_FIGURES;
        let first_letter = match (figures, long_numbers) {
            (0, 0) if is_large || letters >= side => Some(1),
            (_, 0) if is_large => Some(10),
            _ => None,
        };
        let entries = count(&|mark| matches!(mark, Mark::Entry(_)));
        let pencilled = !is_large && (entries > 0 || long_numbers > 1 + zeros + blanks);
        let mut alphabet = Self { side, first_letter, from_zero: false, zero_is_unclear: false, stand_in, pencilled };
        if is_large && zeros > 0 && first_letter != Some(1) {
            let has = |value| count(&|mark| alphabet.value(mark) == Some(value)) > 0;
            let (has_other_blanks, has_last) = (blanks > 0 || stand_in.is_some(), has(side));
            let zero_is_a_value = match letters {
                0 => has_other_blanks && zeros <= side && has(side - 1),
                _ => has_other_blanks || zeros == side,
            };
            alphabet.from_zero = zero_is_a_value && !has_last;
            alphabet.zero_is_unclear = has_other_blanks && has_last && letters > 0;
        }
        alphabet
    }

    /// The number that `mark` stands for, with 0 for a blank.
    fn value(&self, mark: Mark) -> Option<usize> {
        let shift = usize::from(self.from_zero);
        match mark {
            _ if Some(mark) == self.stand_in => Some(0),
            Mark::Empty | Mark::Blank(_) => Some(0),
            Mark::Number(number) => Some((number as usize).saturating_add(shift)),
            Mark::Letter(letter) => {
                let value = self.first_letter.map(|first| first + usize::from(letter - b'A') + shift);
                value.filter(|&value| value <= self.side).or((letter == b'X').then_some(0))
            }
            Mark::Entry(_) | Mark::Other(_) => None,
        }
    }

    fn digit(&self, mark: Mark) -> Result<Option<Digit>, String> {
        let side = self.side;
        let unknown = |c: char| Err(format!("“{c}” is neither a blank nor a value on a {side}×{side} board"));
        match (mark, self.value(mark)) {
            (Mark::Number(0), _) if self.zero_is_unclear => Err("0 could be a blank or a value here".into()),
            (_, Some(value)) if value <= side => Ok(Digit::new(value as u8)),
            (Mark::Letter(letter), _) => unknown(letter.into()),
            (Mark::Other(c), _) => unknown(if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }),
            (Mark::Number(number), _) if number < u32::MAX => {
                Err(format!("{number} is too large for a {side}×{side} board"))
            }
            _ => Err(format!("the number is too large for a {side}×{side} board")),
        }
    }
}
