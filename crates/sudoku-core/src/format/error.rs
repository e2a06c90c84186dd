use std::fmt;

/// Why some input is not a puzzle: the cause in plain words, and the line where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub(super) fn whole(cause: &str) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// The refusal of input that is longer than [`MAX_BYTES`](super::MAX_BYTES).
    pub fn too_large() -> Self {
        Self::whole("the input is larger than the limit of 16 MB")
    }

    /// The line of the input, from 1. `None` if the fault is the whole input's.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

/// "`what` has 8 cells, expected 9".
pub(super) fn miscount(what: &str, found: usize, unit: &str, expected: usize) -> String {
    let plural = if found == 1 { "" } else { "s" };
    format!("{what} has {found} {unit}{plural}, expected {expected}")
}

/// "row 4 has 8 cells, expected 9", for the row with this index.
pub(super) fn uneven_row(index: usize, found: usize, expected: usize) -> String {
    miscount(&format!("row {}", index + 1), found, "cell", expected)
}
